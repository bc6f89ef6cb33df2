import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { PairMatrix, PhotoList, ScoreTable } from '../data';
import { FormatError } from '../errors';
import { labelAt } from '../tables/labels';
import { beeByteOrderMark, beeFailure } from './bee';
import type { ScoreRole } from './inputs';
import { bytesOf } from './regions';
import { maskReader, scoreReader } from './write-scores';

const fileNames = { scores: 'scores.mtx', probes: 'probes.xml', targets: 'targets.xml', mask: 'scores.mask' };

function* matrixChunks(
  kind: string,
  { rows, columns }: PairMatrix,
  cells: Float32Array | Uint8Array,
  cellAt: (index: number) => number,
): Generator<Buffer> {
  const type = cells instanceof Float32Array ? 'MF' : 'MB';
  yield Buffer.from(
    `${kind}\n${fileNames.targets}\n${fileNames.probes}\n${type} ${rows} ${columns} ${beeByteOrderMark}\n`,
    'latin1',
  );
  for (let start = 0; start < rows * columns; start += cells.length) {
    const length = Math.min(cells.length, rows * columns - start);
    for (let index = 0; index < length; index++) cells[index] = cellAt(start + index);
    yield bytesOf(cells.subarray(0, length));
  }
}

function sigsetOf({ names, identities, attributes }: PhotoList, side: string): string {
  const escaped = (text: string): string =>
    text.replace(/[&<>"\t\r\n]/g, (character) => `&#${character.charCodeAt(0)};`);
  const usable = Object.entries(attributes).filter(
    ([key]) => /^[a-z_][\w.-]*$/i.test(key) && !/^(file-)?name$/.test(key),
  );
  const signatures = identities.map((identity, row) => {
    const others = usable.map(([key, labels]) => ` ${key}="${escaped(labelAt(labels, row))}"`).join('');
    const photo = escaped(names?.[row] ?? `${side} ${row + 1}`);
    return `  <biometric-signature name="${escaped(identity)}">\n    <presentation file-name="${photo}"${others}/>\n  </biometric-signature>\n`;
  });
  return `<?xml version="1.0" encoding="UTF-8"?>\n<biometric-signature-set>\n${signatures.join('')}</biometric-signature-set>\n`;
}

/** Writes one algorithm's matrix with its sigsets and mask, and returns their paths. BEE holds single precision. */
export async function writeBee(
  { pairs, algorithms }: ScoreTable,
  algorithmIndex: number,
  folder: string,
): Promise<Partial<Record<ScoreRole, string>>> {
  if (pairs.layout !== 'matrix')
    throw new FormatError(
      { file: fileNames.scores },
      'these scores are a list of pairs and not a matrix',
      'Export them as a table.',
    );
  const algorithm = algorithms[algorithmIndex];
  const read = scoreReader(algorithm);
  const scoreAt = (index: number): number => (Number.isNaN(read(index)) ? beeFailure : read(index));
  const contents = {
    scores: matrixChunks(
      algorithm.direction === 'distance' ? 'D2' : 'S2',
      pairs,
      new Float32Array(2 ** 18),
      scoreAt,
    ),
    probes: pairs.probes && sigsetOf(pairs.probes, 'probe'),
    targets: pairs.targets && sigsetOf(pairs.targets, 'target'),
    mask: pairs.mask && matrixChunks('S2', pairs, new Uint8Array(2 ** 20), maskReader(pairs)),
  };
  const paths: Partial<Record<ScoreRole, string>> = {};
  for (const role of ['scores', 'probes', 'targets', 'mask'] as const)
    if (contents[role]) await writeFile((paths[role] = join(folder, fileNames[role])), contents[role]);
  return paths;
}
