import type { AlgorithmScores, PairList } from '@likeness/formats/data';
import { LEFT_OUT, MATCH } from '@likeness/stats/ranking';
import { ascending } from 'd3-array';
import { labelAt, type Side } from './attributes';
import { ColumnReader } from './column-reader';

/** The people in the kept pairs. Codes follow the sorted names, so that no draw depends on the order of rows. */
export type Identities = { names: string[] } & Record<Side, Int32Array>;

/** The name of each person whose identity is blank. */
export const UNKNOWN_PERSON = '';

/** Past this many, unknown people are pooled in turn. A pool of independent people is as good a unit as one. */
const MOST_UNKNOWN_PEOPLE = 100_000;

/** By what the rows hold and not by where they stand. Rows that tie could be swapped and nothing would change. */
function inFixedOrder(
  rows: number[],
  pairs: PairList,
  people: Identities,
  algorithm?: AlgorithmScores,
): number[] {
  const reader = algorithm && new ColumnReader(algorithm.values);
  const scores = rows
    .map((row) => reader?.valueAt(row) ?? 0)
    .map((score) => (Number.isNaN(score) ? -Infinity : score));
  reader?.close();
  const byPhoto = (side: Side, a: number, b: number): number =>
    people[side][a] - people[side][b] ||
    ascending(labelAt(pairs[side], a) ?? '', labelAt(pairs[side], b) ?? '');
  return [...rows.keys()]
    .sort(
      (a, b) =>
        ascending(scores[a], scores[b]) ||
        pairs.same[rows[a]] - pairs.same[rows[b]] ||
        byPhoto('probe', rows[a], rows[b]) ||
        byPhoto('target', rows[a], rows[b]),
    )
    .map((place) => rows[place]);
}

/** A blank identity is the other photo's in a match pair, and otherwise a person of their own, one to a photo. */
function addUnknownPeople(rows: number[], pairs: PairList, classes: Uint8Array, people: Identities): void {
  const { names, probe, target } = people;
  const known = names.length;
  const personIn = new Map<string, number>();
  let unknown = 0;
  const personAt = (side: Side, row: number): number => {
    if (people[side][row] >= 0) return people[side][row];
    const photo = labelAt(pairs[side], row);
    const person = personIn.get(photo ?? '') ?? known + (unknown++ % MOST_UNKNOWN_PEOPLE);
    if (photo) personIn.set(photo, person);
    names[person] = UNKNOWN_PERSON;
    return person;
  };
  for (const row of rows) {
    if (classes[row] === MATCH)
      probe[row] = target[row] = personAt(target[row] < 0 ? 'probe' : 'target', row);
    else [probe[row], target[row]] = [personAt('probe', row), personAt('target', row)];
  }
}

/** Null where nobody in the kept pairs is known. The algorithm's scores tell apart unknown people without names. */
export function listIdentities(
  pairs: PairList,
  classes: Uint8Array,
  algorithm?: AlgorithmScores,
): Identities | null {
  const { probeIdentity, targetIdentity } = pairs;
  if (!probeIdentity || !targetIdentity) return null;
  const [probes, targets] = [probeIdentity.codes, targetIdentity.codes];
  // These two tables start with a place for the blank, whose code is −1.
  const used = new Uint8Array(probeIdentity.names.length + 1);
  for (let i = 0; i < classes.length; i++)
    if (classes[i] !== LEFT_OUT) used[probes[i] + 1] = used[targets[i] + 1] = 1;
  const names = probeIdentity.names.filter((_, code) => used[code + 1]).sort();
  if (names.length === 0) return null;
  const codeOf = new Map(names.map((name, code) => [name, code]));
  const sorted = Int32Array.from([-1, ...probeIdentity.names.map((name) => codeOf.get(name) ?? 0)]);
  const [probe, target] = [new Int32Array(classes.length), new Int32Array(classes.length)];
  const withBlanks: number[] = [];
  for (let i = 0; i < classes.length; i++) {
    if (classes[i] === LEFT_OUT) continue;
    probe[i] = sorted[probes[i] + 1];
    target[i] = sorted[targets[i] + 1];
    if (probe[i] < 0 || target[i] < 0) withBlanks.push(i);
  }
  const people = { names, probe, target };
  addUnknownPeople(inFixedOrder(withBlanks, pairs, people, algorithm), pairs, classes, people);
  return people;
}
