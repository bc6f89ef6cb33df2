import { type Cell, toCsv } from '../csv';
import type { Direction } from '../data';

type ChosenPair = Record<
  'pair' | 'probe' | 'target' | 'probeIdentity' | 'targetIdentity' | 'difficulty',
  string | null
> & {
  same: boolean | null;
  score: number | null;
  attributes: Record<string, string>;
};

/** A plain scores table, without the columns that no pair fills. */
export function chosenPairsCsv(pairs: ChosenPair[], baseline?: { direction: Direction }): string {
  const columns = new Map<string, (pair: ChosenPair) => Cell>([
    ['pair', ({ pair }) => pair],
    ['probe', ({ probe }) => probe],
    ['target', ({ target }) => target],
    ['probe_identity', ({ probeIdentity }) => probeIdentity],
    ['target_identity', ({ targetIdentity }) => targetIdentity],
    ['same', ({ same }) => (same === null ? null : Number(same))],
    ['score', ({ score }) => score],
    ['difficulty', ({ difficulty }) => difficulty],
  ]);
  if (baseline) columns.set('chosen_by', () => 'score');
  // Half of the pairs are the baseline's errors, so no reader could tell from the scores that they are distances.
  if (baseline?.direction === 'distance') columns.set('direction', () => 'distance');
  const fixed = new Set(columns.keys());
  for (const name of [...new Set(pairs.flatMap(({ attributes }) => Object.keys(attributes)))].sort()) {
    const title = fixed.has(name.toLowerCase()) ? `original_${name}` : name;
    columns.set(title, ({ attributes }) => (Object.hasOwn(attributes, name) ? attributes[name] : null));
  }
  const used = [...columns].filter(
    ([, read]) => pairs.length === 0 || pairs.some((pair) => read(pair) !== null),
  );
  return toCsv(
    used.map(([title]) => title),
    pairs.map((pair) => used.map(([, read]) => read(pair))),
  );
}
