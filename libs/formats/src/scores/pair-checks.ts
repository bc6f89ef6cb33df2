import type { Labels, PairList } from '../data';
import type { Columns } from '../tables/columns';
import { labelAt } from '../tables/labels';
import { forEachRepeat } from './repeats';

/** The truth of each row, from its column or its identities; the two must agree where there are both. */
export function agreedTruth(
  columns: Columns,
  column: number,
  stated: Int8Array | undefined,
  probe?: Labels,
  target?: Labels,
): Int8Array {
  const same = stated ?? new Int8Array(columns.count).fill(-1);
  if (!probe || !target) return same;
  const [probes, targets] = [probe.codes, target.codes];
  for (let row = 0; row < same.length; row++) {
    if (probes[row] < 0 || targets[row] < 0) continue;
    const isMatch = probes[row] === targets[row] ? 1 : 0;
    if (same[row] === 1 - isMatch) {
      const problem = `it says ${isMatch ? 'non-match' : 'match'}, but the identities are "${labelAt(probe, row)}" and "${labelAt(target, row)}"`;
      throw columns.error(row, column, problem, 'Correct the one that is wrong.');
    }
    same[row] = isMatch;
  }
  return same;
}

function namesOnePerson(photos?: Labels, identities?: Labels): boolean {
  if (!photos || !identities) return true;
  const owners = new Int32Array(photos.names.length).fill(-1);
  return photos.codes.every((photo, row) => {
    const identity = identities.codes[row];
    if (photo < 0 || identity < 0) return true;
    if (owners[photo] < 0) owners[photo] = identity;
    return owners[photo] === identity;
  });
}

/** Names such as "1.jpg" or bob's "x" recur for different people, and only tell photos apart with the identity. */
export function withDistinctPhotoNames(photos: Labels, identities?: Labels): Labels {
  if (!identities || namesOnePerson(photos, identities)) return photos;
  const names: string[] = [];
  const known = new Map<number, number>();
  const codes = photos.codes.map((photo, row) => {
    if (photo < 0) return -1;
    const key = (identities.codes[row] + 1) * photos.names.length + photo;
    return known.getOrInsertComputed(
      key,
      () => names.push(`${labelAt(identities, row)}/${photos.names[photo]}`) - 1,
    );
  });
  return { names, codes };
}

/** A number for each row that is equal for rows of one pair, and -1 for a row without a name. */
export function pairKeys({
  pair,
  probe,
  target,
}: Pick<PairList, 'pair' | 'probe' | 'target'>): Float64Array | undefined {
  if (pair) return new Float64Array(pair.codes);
  if (!probe || !target) return undefined;
  return new Float64Array(probe.codes).map((code, row) =>
    code < 0 || target.codes[row] < 0 ? -1 : code * target.names.length + target.codes[row],
  );
}

function stirred(word: number): number {
  const mixed = Math.imul(word ^ (word >>> 16), 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
}

/** Keys like those of `pairKeys`, from the fingerprints of the pairs' names or else of their two photos'. */
export function fingerprintKeys([first, second]: Float64Array[], pairs: PairList): Float64Array | undefined {
  if (!second) return first;
  const keys = new Float64Array(pairs.count);
  const [words, probes, targets] = [keys, first, second].map(
    ({ buffer, byteOffset, length }) => new Int32Array(buffer, byteOffset, 2 * length),
  );
  // One photo name may serve several people.
  const [probeIdentities, targetIdentities] = [pairs.probeIdentity?.codes, pairs.targetIdentity?.codes];
  for (let row = 0; row < keys.length; row++) {
    // Each round adds a word to one half and stirs that half into the other, so it loses nothing of either.
    let low = probes[2 * row];
    let high = probes[2 * row + 1] ^ stirred(low);
    low ^= stirred((high += targets[2 * row]));
    high ^= stirred((low += targets[2 * row + 1]));
    low ^= stirred((high += probeIdentities?.[row] ?? 0));
    high ^= stirred((low += targetIdentities?.[row] ?? 0));
    words[2 * row] = low;
    words[2 * row + 1] = high >>> 2;
    if (Number.isNaN(first[row] + second[row])) keys[row] = -1;
  }
  return keys;
}

/** A repeated pair counts each time, as benchmarks list some twice; it cannot be both a match and not. */
export function checkRepeats(columns: Columns, { same }: PairList, keys: Float64Array | undefined): string[] {
  if (!keys) return [];
  let repeats = 0;
  let repeat: [row: number, first: number] | undefined;
  let contradiction: typeof repeat;
  forEachRepeat(keys, (row, first) => {
    repeats++;
    if (!repeat || row < repeat[0]) repeat = [row, first];
    if (same[row] !== same[first] && (!contradiction || row < contradiction[0])) contradiction = [row, first];
  });
  if (contradiction)
    throw columns.error(
      contradiction[0],
      undefined,
      `row ${columns.rowNumber(contradiction[1])} has the same pair with the opposite truth`,
      'Correct the one that is wrong, or give the two pairs different names.',
    );
  if (!repeat) return [];
  const [row, first] = repeat.map(columns.rowNumber);
  return [
    `${columns.table.file.name}: ${repeats} of its rows repeat a pair, as row ${row} does row ${first}. Each row counts.`,
  ];
}
