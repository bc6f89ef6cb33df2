import { DataError } from '@likeness/stats/errors';
import { attributesOf } from './attributes';
import { allTrials, answered, groupRows, splitBy, type TrialGroup } from './groups';
import type { Ratings } from './ratings';

/**
 * One group for each experiment and exposure time, the one with the most participants first.
 * There is always one, and it has no name if it is the only one.
 */
export function splitByCondition(ratings: Ratings, pool = false): TrialGroup<string | null>[] {
  const rows = allTrials(ratings);
  if (pool) return [{ name: null, rows }];
  const attributes = attributesOf(ratings);
  const responses = answered(ratings, rows);
  const varying = ['experiment', 'exposure_ms']
    .flatMap((name) => attributes.filter(({ column }) => column === name))
    .filter((attribute) => splitBy(attribute, responses).length > 1);
  if (varying.length === 0) return [{ name: null, rows }];

  const describe = (row: number): string =>
    varying
      .map(({ column, valueAt }) => {
        const value = valueAt(row) ?? 'No experiment';
        return column === 'experiment' && /^\d+\w?$/.test(value) ? `Experiment ${value}` : value;
      })
      .join(', ');
  return groupRows(rows, describe)
    .map((group) => ({
      group,
      people: new Set(answered(ratings, group.rows).map((row) => ratings.trials.participant[row])).size,
    }))
    .filter(({ people }) => people > 0)
    .sort((a, b) => b.people - a.people)
    .map(({ group }) => group);
}

/** For analyses that take one condition: the one named, or else the one with the most participants. */
export function chooseCondition(
  ratings: Ratings,
  { condition, pool }: { condition: string | null; pool: boolean },
): TrialGroup<string | null> {
  const conditions = splitByCondition(ratings, pool);
  const chosen = condition === null ? conditions[0] : conditions.find(({ name }) => name === condition);
  if (chosen) return { name: chosen.name, rows: answered(ratings, chosen.rows) };
  throw new DataError(
    `There is no condition called "${condition}".`,
    conditions.length > 1 ? `Choose one of: ${conditions.map(({ name }) => name).join('; ')}.` : 'Name none.',
  );
}
