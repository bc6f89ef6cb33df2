import { denseRanks } from '@likeness/stats/people';
import { sum } from 'd3-array';
import * as z from 'zod';
import { groupsBy, peopleParameters, prepare } from '../people';
import { similarities, splitByCondition, type Ratings, type TrialGroup } from '../trials';
import { methodsParagraph, notesOn } from './methods';
import { comparePanel } from './panel';
import type { ComparisonPanel, ComparisonResult } from './result';
import { withUntypicalPairs, type WholeSet } from './untypical-pairs';

export const comparisonParameters = peopleParameters.extend({
  /** Whether to resample a band for each algorithm's curve. No verdict depends on it, or on the seed. */
  bands: z.boolean().default(true),
  seed: z.int().default(1),
});

export type ComparisonParameters = z.input<typeof comparisonParameters>;

/** Tests each algorithm against people, on the pairs that they rated. */
export function compareWithPeople(
  ratings: Ratings & { wholeSets?: WholeSet[] },
  parameters: ComparisonParameters = {},
  onProgress?: (fraction: number) => void,
): ComparisonResult {
  const { by, pool, correction, bands, seed } = comparisonParameters.parse(parameters);
  const prepared = prepare(ratings);
  const contestants = ratings.algorithms.map((algorithm) => {
    const alike = similarities(algorithm);
    return { ...algorithm, alike, levels: denseRanks(alike) };
  });
  const plan = splitByCondition(ratings, pool).map((condition) => ({
    ...condition,
    groups: groupsBy(ratings, by, condition.rows),
  }));
  const work = sum(plan, ({ rows }) => rows.length) * (by === null ? 1 : 2);
  let done = 0;
  const compare = (group: TrialGroup<string | null>): ComparisonPanel => {
    const panel = comparePanel(prepared, contestants, group, { correction, seed: bands ? seed : null });
    done += group.rows.length;
    onProgress?.(done / work);
    return panel;
  };
  const conditions = plan.map(({ name, rows, groups }) => ({
    condition: name,
    overall: compare({ name: null, rows }),
    groups: groups.map(compare),
  }));
  const pooled = pool ? splitByCondition(ratings).flatMap(({ name }) => name ?? []) : [];
  const result = {
    scale: ratings.scale,
    by,
    conditions,
    notes: conditions.flatMap(notesOn),
    methods: methodsParagraph(ratings.scale, conditions, by, pooled),
  };
  return ratings.wholeSets ? withUntypicalPairs(result, ratings.wholeSets) : result;
}
