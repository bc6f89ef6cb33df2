import { writeFile } from 'node:fs/promises';
import { closeSync, openSync, readSync } from 'node:fs';
import { join } from 'node:path';
import type { FileRegion, Labels, PairList, PairMatrix, PhotoList, ScoreTable } from '@likeness/formats/data';
import { bytesOf, bytesPerValue, typeOf, type Column } from './columns';
import { labelColumns, textAt } from './labels';

export interface ErasedNames {
  identities?: string[];
  photos?: string[];
}

type Photo = [name: string | null, identity: string | null];

/** The places of the photos that stay. A file name that several people share, such as 01.jpg, names nobody. */
function keptPlaces(sides: Photo[][], erased: ErasedNames): boolean[][] {
  const [identities, photos] = [new Set<unknown>(erased.identities), new Set<unknown>(erased.photos)];
  const owners = new Map<unknown, Set<unknown>>();
  for (const [name, identity] of sides.flat()) {
    if (photos.has(name)) owners.set(name, (owners.get(name) ?? new Set()).add(identity));
  }
  return sides.map((side) =>
    side.map(
      ([name, identity]) =>
        !identities.has(identity) && !photos.has(`${identity}/${name}`) && owners.get(name)?.size !== 1,
    ),
  );
}

function placesOf(kept: boolean[]): number[] {
  return [...kept.keys()].filter((place) => kept[place]);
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

function cutList(list: PairList, erased: ErasedNames): Cut {
  const [probes, targets] = keptPlaces(
    (['probe', 'target'] as const).map((side) =>
      Array.from(list.same, (_, row): Photo => [
        textAt(list[side], row),
        textAt(list[`${side}Identity`], row),
      ]),
    ),
    erased,
  );
  const places = placesOf(probes.map((kept, row) => kept && targets[row]));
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

function cutMatrix(matrix: PairMatrix, probes: PhotoList, targets: PhotoList, erased: ErasedNames): Cut {
  const [rows, columns] = keptPlaces(
    [probes, targets].map(({ names, identities }) =>
      identities.map((identity, i): Photo => [names?.[i] ?? null, identity]),
    ),
    erased,
  ).map(placesOf);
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

/** The table without any pair that involves the named people or photos, or null if it has none. It points into `folder`. */
export async function withoutPeople(
  { pairs, algorithms }: ScoreTable,
  erased: ErasedNames,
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
