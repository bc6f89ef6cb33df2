import { writeFile } from 'node:fs/promises';
import { closeSync, openSync, readSync } from 'node:fs';
import { join } from 'node:path';
import type { FileRegion, Labels, PairList, PairMatrix, PhotoList, ScoreTable } from '@likeness/formats/data';
import { bytesOf, bytesPerValue, typeOf, type Column } from './columns';
import { labelColumns, textAt } from './labels';

export type NamedPair = Record<
  'name' | 'probe' | 'target' | 'probeIdentity' | 'targetIdentity',
  string | null
>;

/** Knows a person by the names that tables give. */
export interface Erased {
  isPhoto(name: string | null, identity: string | null): boolean;
  isPair(pair: NamedPair): boolean;
}

export function* namedPairs(list: PairList): Iterable<NamedPair> {
  for (let row = 0; row < list.count; row++) {
    yield {
      name: textAt(list.pair, row),
      probe: textAt(list.probe, row),
      target: textAt(list.target, row),
      probeIdentity: textAt(list.probeIdentity, row),
      targetIdentity: textAt(list.targetIdentity, row),
    };
  }
}

function keptPairs(list: PairList, erased: Erased): number[] {
  const kept = Array.from(namedPairs(list), (pair) => !erased.isPair(pair));
  return [...kept.keys()].filter((row) => kept[row]);
}

function keptPhotos({ names, identities }: PhotoList, erased: Erased): number[] {
  return [...identities.keys()].filter((place) => !erased.isPhoto(names?.[place] ?? null, identities[place]));
}

/** How many of a set's scores an erasure takes. */
export function countErased(pairs: PairList | PairMatrix, erased: Erased): number {
  if (pairs.layout === 'list') return pairs.count - keptPairs(pairs, erased).length;
  if (!pairs.probes || !pairs.targets) return 0;
  const kept = keptPhotos(pairs.probes, erased).length * keptPhotos(pairs.targets, erased).length;
  return pairs.rows * pairs.columns - kept;
}

/** Made anew, so that no name outlives its last use. */
function narrowed(places: number[], ...columns: (Labels | undefined)[]): (Labels | undefined)[] {
  const texts = columns.map((labels) => (labels ? places.map((place) => textAt(labels, place)) : []));
  return labelColumns(...texts).map((labels, i) => columns[i] && labels);
}

function narrowedAttributes(places: number[], attributes: Record<string, Labels>): Record<string, Labels> {
  return Object.fromEntries(
    Object.entries(attributes).map(([name, labels]) => [name, narrowed(places, labels)[0] as Labels]),
  );
}

/** A list is cut as a matrix of one row. */
interface Cut {
  pairs: PairList | PairMatrix;
  rows: number[];
  columns: number[];
  width: number;
}

function cutList(list: PairList, erased: Erased): Cut {
  const places = keptPairs(list, erased);
  const [[pair], [probe], [target]] = [list.pair, list.probe, list.target].map((labels) =>
    narrowed(places, labels),
  );
  const [probeIdentity, targetIdentity] = narrowed(places, list.probeIdentity, list.targetIdentity);
  const same = Uint8Array.from(places, (row) => list.same[row]);
  const attributes = narrowedAttributes(places, list.attributes);
  return {
    pairs: {
      layout: 'list',
      count: places.length,
      same,
      pair,
      probe,
      target,
      probeIdentity,
      targetIdentity,
      attributes,
    },
    rows: [0],
    columns: places,
    width: list.count,
  };
}

function cutMatrix(matrix: PairMatrix, probes: PhotoList, targets: PhotoList, erased: Erased): Cut {
  const [rows, columns] = [keptPhotos(probes, erased), keptPhotos(targets, erased)];
  const cut = ({ names, identities, attributes }: PhotoList, places: number[]): PhotoList => ({
    names: names && places.map((place) => names[place]),
    identities: places.map((place) => identities[place]),
    attributes: narrowedAttributes(places, attributes),
  });
  const pairs = {
    ...matrix,
    rows: rows.length,
    columns: columns.length,
    probes: cut(probes, rows),
    targets: cut(targets, columns),
  };
  return { pairs, rows, columns, width: matrix.columns };
}

function* keptBytes(column: Column, { rows, columns, width }: Cut): Iterable<Uint8Array> {
  const size = bytesPerValue(column);
  const file = 'path' in column ? openSync(column.path, 'r') : -1;
  // Whole values are moved as integers, which keeps every bit.
  const Values = size === 8 ? BigUint64Array : size === 4 ? Uint32Array : Uint8Array;
  const line = new Values(width);
  try {
    for (const row of rows) {
      const start = row * line.byteLength;
      if ('path' in column) readSync(file, line, 0, line.byteLength, column.byteOffset + start);
      else bytesOf(line).set(bytesOf(column).subarray(start, start + line.byteLength));
      const kept = new Values(columns.length);
      for (let i = 0; i < columns.length; i++) kept[i] = line[columns[i]];
      yield bytesOf(kept);
    }
  } finally {
    if (file >= 0) closeSync(file);
  }
}

/** The table without any pair that involves the erased person, or null if it has none. It points into `folder`. */
export async function withoutPeople(
  { pairs, algorithms }: ScoreTable,
  erased: Erased,
  folder: string,
): Promise<ScoreTable | null> {
  const cut =
    pairs.layout === 'list'
      ? cutList(pairs, erased)
      : pairs.probes && pairs.targets && cutMatrix(pairs, pairs.probes, pairs.targets, erased);
  const length = cut ? cut.rows.length * cut.columns.length : 0;
  if (!cut || length === algorithms[0].values.length) return null;
  const rewrite = async (column: Column, name: string): Promise<FileRegion> => {
    await writeFile(join(folder, name), keptBytes(column, cut));
    return { path: join(folder, name), byteOffset: 0, length, type: typeOf(column) };
  };
  if (cut.pairs.layout === 'matrix' && cut.pairs.mask) cut.pairs.mask = await rewrite(cut.pairs.mask, 'mask');
  const rewritten = algorithms.map(async (algorithm, i) => ({
    ...algorithm,
    values: await rewrite(algorithm.values, `scores-${i}`),
  }));
  return { pairs: cut.pairs, algorithms: await Promise.all(rewritten) };
}
