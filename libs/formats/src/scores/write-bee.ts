import type { PairMatrix, PhotoList, ScoreTable } from '../data';
import { labelAt } from '../tables/labels';
import { beeByteOrderMark, beeFailure } from './bee';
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
    yield bytesOf(cells.slice(0, length));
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

/** One algorithm's matrix with its sigsets and mask, by file name; none for a list. BEE holds single precision. */
export function beeFiles(
  { pairs, algorithms }: ScoreTable,
  algorithmIndex: number,
): Map<string, Iterable<Buffer>> {
  const files = new Map<string, Iterable<Buffer>>();
  if (pairs.layout !== 'matrix') return files;
  const algorithm = algorithms[algorithmIndex];
  const read = scoreReader(algorithm);
  const scoreAt = (index: number): number => (Number.isNaN(read(index)) ? beeFailure : read(index));
  const kind = algorithm.direction === 'distance' ? 'D2' : 'S2';
  files.set(fileNames.scores, matrixChunks(kind, pairs, new Float32Array(2 ** 18), scoreAt));
  if (pairs.probes) files.set(fileNames.probes, [Buffer.from(sigsetOf(pairs.probes, 'probe'))]);
  if (pairs.targets) files.set(fileNames.targets, [Buffer.from(sigsetOf(pairs.targets, 'target'))]);
  if (pairs.mask)
    files.set(fileNames.mask, matrixChunks('S2', pairs, new Uint8Array(2 ** 20), maskReader(pairs)));
  return files;
}
