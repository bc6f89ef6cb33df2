import type { AlgorithmScores, PairList, PairMatrix, PhotoList, ScoreTable } from '@likeness/formats/data';
import { DataError } from '@likeness/stats/errors';
import { LEFT_OUT, MATCH } from '@likeness/stats/ranking';
import { labelAt } from './attributes';
import { ColumnReader } from './column-reader';
import type { PairName } from './types';

/** Each array follows the names that were asked for. */
export interface FoundScores {
  found: Uint8Array;
  same: Uint8Array;
  probeIdentity: (string | null)[];
  targetIdentity: (string | null)[];
  /** For each algorithm, on its own scale. NaN is a failure, or a pair that was not found. */
  scores: Float64Array[];
  /** The pair's row in a list, or its cell in a matrix, or −1. */
  indices: number[];
  /** Positions among the names of the pairs that the table lacks or masks out. */
  missing: number[];
}

/** Every place in the table that has a name. */
type Finder = (name: PairName) => number[];

function placesByKey<Key>(
  count: number,
  keyAt: (place: number) => Key,
  wanted: Set<Key>,
): Map<Key, number[]> {
  const places = new Map<Key, number[]>();
  for (let place = 0; place < count; place++) {
    const key = keyAt(place);
    if (wanted.has(key)) places.getOrInsert(key, []).push(place);
  }
  return places;
}

function listFinder({ count, pair, probe, target }: PairList, names: PairName[]): Finder {
  const pairNames = new Set(names.flatMap((name) => name.pair ?? []));
  const byPair = placesByKey(pair ? count : 0, (row) => labelAt(pair, row), pairNames);
  const [probeCodes, targetCodes] = [probe, target].map(
    (labels) => new Map<unknown, number>(labels?.names.map((name, code) => [name, code + 1])),
  );
  const key = (probeCode = 0, targetCode = 0): number =>
    probeCode && targetCode ? probeCode * (targetCodes.size + 1) + targetCode : 0;
  const keyOf = (first: unknown, second: unknown): number =>
    key(probeCodes.get(first), targetCodes.get(second));
  const keys = new Set(
    names.flatMap((name) => [keyOf(name.probe, name.target), keyOf(name.target, name.probe)]),
  );
  keys.delete(0);
  const keyAt = (row: number): number =>
    probe && target ? key(probe.codes[row] + 1, target.codes[row] + 1) : 0;
  const byPhotos = placesByKey(keys.size > 0 ? count : 0, keyAt, keys);
  return (name) => {
    const [shown, swapped] = [keyOf(name.probe, name.target), keyOf(name.target, name.probe)];
    // Two files may each number their pairs from 1, so a name gives way to photos that the table knows.
    const named = byPair.get(name.pair ?? null)?.filter((row) => {
      const own = keyAt(row);
      return !own || !(shown || swapped) || own === shown || own === swapped;
    });
    return named?.length ? named : (byPhotos.get(shown) ?? []);
  };
}

function matrixFinder(
  { columns, probes, targets }: PairMatrix,
  names: PairName[],
  mask?: ColumnReader,
): Finder {
  const wanted = new Set(names.flatMap(({ probe, target }) => [probe, target]));
  const [rowsOf, columnsOf] = [probes, targets].map((photos?: PhotoList) => {
    const labels = photos?.names ?? photos?.identities ?? [];
    return placesByKey(labels.length, (place) => labels[place], wanted);
  });
  return ({ probe, target }) =>
    (rowsOf.get(probe) ?? [])
      .flatMap((row) => (columnsOf.get(target) ?? []).map((column) => row * columns + column))
      .filter((cell) => mask?.valueAt(cell) !== LEFT_OUT);
}

function scoresAt(algorithm: AlgorithmScores, places: number[][], names: PairName[]): Float64Array {
  const reader = new ColumnReader(algorithm.values);
  const failures = algorithm.failureCodes.map((code) =>
    reader.type === 'float32' ? Math.fround(code) : code,
  );
  try {
    return Float64Array.from(places, (copies, position) => {
      const scores = new Set(
        copies.map((at) => reader.valueAt(at)).map((x) => (failures.includes(x) ? NaN : x)),
      );
      if (scores.size <= 1) return [...scores, NaN][0];
      const { pair, probe, target } = names[position];
      throw new DataError(
        `${algorithm.name} has ${scores.size} different scores for the pair ${pair ?? `${probe}, ${target}`}.`,
        'Give each pair, and each photo, a name of its own.',
      );
    });
  } finally {
    reader.close();
  }
}

/** The scores of named pairs. A pair that the table has only with its photos the other way round is found too. */
export function lookUpScores({ pairs, algorithms }: ScoreTable, names: PairName[]): FoundScores {
  const mask = pairs.layout === 'matrix' && pairs.mask ? new ColumnReader(pairs.mask) : undefined;
  try {
    const find = pairs.layout === 'list' ? listFinder(pairs, names) : matrixFinder(pairs, names, mask);
    const asNamed = names.map(find);
    const places = asNamed.map((found, i) =>
      found.length > 0 ? found : find({ probe: names[i].target, target: names[i].probe }),
    );
    const indices = places.map(([first]) => first ?? -1);
    const people = indices.map((index, i) => {
      const both =
        pairs.layout === 'list'
          ? [labelAt(pairs.probeIdentity, index), labelAt(pairs.targetIdentity, index)]
          : [
              pairs.probes?.identities[Math.floor(index / pairs.columns)] ?? null,
              (index < 0 ? null : pairs.targets?.identities[index % pairs.columns]) ?? null,
            ];
      return asNamed[i].length > 0 ? both : both.reverse();
    });
    const isMatch = (index: number, i: number): boolean => {
      if (pairs.layout === 'list') return pairs.same[index] === 1;
      return mask ? mask.valueAt(index) === MATCH : people[i][0] === people[i][1];
    };
    return {
      found: Uint8Array.from(indices, (index) => Number(index >= 0)),
      same: Uint8Array.from(indices, (index, i) => Number(index >= 0 && isMatch(index, i))),
      probeIdentity: people.map(([probe]) => probe),
      targetIdentity: people.map(([, target]) => target),
      scores: algorithms.map((algorithm) => scoresAt(algorithm, places, names)),
      indices,
      missing: [...indices.keys()].filter((position) => indices[position] < 0),
    };
  } finally {
    mask?.close();
  }
}
