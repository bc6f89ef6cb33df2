import { DataError } from '@likeness/stats/errors';
import { seededRandom } from '@likeness/stats/random';
import { greatest, mean, median, quantile, range, rollup } from 'd3-array';
import * as z from 'zod';
import { oneConditionParameters } from '../people';
import {
  alikeness,
  byName,
  chooseCondition,
  meanRatings,
  similarities,
  splitByParticipant,
  type Ratings,
} from '../trials';
import { counted, fixed } from '../wording';
import { drawTeams, type Panel } from './draw-teams';
import type { FusionResult, FusionSeries } from './result';
import { FEWEST_TO_FIT } from './scaling';

export const fusionParameters = oneConditionParameters.extend({
  /** Lowered to the median number of people who rated a pair. */
  largestTeam: z.int().min(1).max(50).default(10),
  /** How many random teams of each size. By default 200, and fewer with over 50,000 ratings. */
  teams: z.int().min(10).max(2000).nullable().default(null),
  seed: z.int().default(1),
});

export type FusionParameters = z.input<typeof fusionParameters>;

/** AUC against the number of people whose ratings are averaged, with and without each algorithm. */
export function analyseFusion(
  ratings: Ratings,
  parameters: FusionParameters = {},
  onProgress?: (fraction: number) => void,
): FusionResult {
  const { largestTeam, teams: asked, seed, ...choice } = fusionParameters.parse(parameters);
  const { name: condition, rows } = chooseCondition(ratings, choice);
  const panel = assemblePanel(ratings, rows, largestTeam);
  const teams = asked ?? Math.max(20, Math.min(200, Math.floor(1e7 / rows.length)));
  const draws = range(teams).map((draw) => {
    onProgress?.(draw / teams);
    return drawTeams(panel, seededRandom(seed, 'fusion', draw));
  });
  const series = [null, ...ratings.algorithms.map(({ name }) => name)].map(
    (algorithm, index): FusionSeries => ({
      algorithm,
      points: range(algorithm === null ? 1 : 0, panel.largestTeam + 1).map((people) => {
        const aucs = draws.map((draw) => draw[index][people]);
        return {
          people,
          auc: mean(aucs) as number,
          range: [quantile(aucs, 0.025) as number, quantile(aucs, 0.975) as number],
        };
      }),
    }),
  );
  return {
    condition,
    participants: panel.people.length,
    pairs: panel.same.length,
    series,
    headline: headline(series),
    methods: [
      `Ratings and scores of ${counted(panel.same.length, 'pair')} were turned into z-scores and averaged for each pair, an algorithm counting as one member of the team.`,
      `For each of ${teams} random teams (seed ${seed}) the pairs were split in halves, each half was scored with means and SDs fitted on the other, and the two AUCs were averaged.`,
      `A participant with fewer than ${FEWEST_TO_FIT} ratings to fit on, or all alike, took the scaling of all participants together.`,
    ].join(' '),
  };
}

function assemblePanel(ratings: Ratings, rows: Int32Array, mostPeople: number): Panel {
  const { pairs, trials, algorithms, scale } = ratings;
  const scored = rows.filter((row) => algorithms.every(({ unscored }) => !unscored?.[trials.pair[row]]));
  const people = splitByParticipant(ratings, scored).map((person) => meanRatings(ratings, person.rows));
  const raters = rollup(
    people.flat(),
    ({ length }) => length,
    ({ pair }) => pair,
  );
  const largestTeam = Math.min(mostPeople, Math.floor(median(raters.values()) ?? 0));
  const used = [...raters.keys()]
    .filter((pair) => (raters.get(pair) as number) >= largestTeam)
    .sort((a, b) => byName(pairs.names[a], pairs.names[b]));
  const same = used.map((pair) => pairs.same[pair]);
  if ([0, 1].some((truth) => same.filter((own) => own === truth).length < 2)) {
    throw new DataError(
      'Fusion needs two match and two non-match pairs that people rated and every algorithm scored.',
      'Collect more ratings, ask for smaller teams, or leave out an algorithm that lacks scores.',
    );
  }
  const numbers = new Map(used.map((pair, number) => [pair, number]));
  return {
    same,
    largestTeam,
    people: people
      .map((own) =>
        own
          .filter(({ pair }) => numbers.has(pair))
          .map(({ pair, mean }) => ({ pair: numbers.get(pair) as number, value: alikeness(scale, mean) }))
          .sort((a, b) => a.pair - b.pair),
      )
      .filter(({ length }) => length > 0),
    algorithms: algorithms.map(similarities).map((alike) => used.map((pair) => alike[pair])),
  };
}

function headline([{ points }, ...partnered]: FusionSeries[]): string {
  const [one, most] = [points[0], points[points.length - 1]];
  const best = greatest(partnered, (series) => series.points[1].auc);
  return [
    `One person reaches an AUC of ${fixed(one.auc, 3)}`,
    most.people > 1 ? `, and ${most.people} together ${fixed(most.auc, 3)}.` : '.',
    best
      ? ` One person with ${best.algorithm} reaches ${fixed(best.points[1].auc, 3)}, against ${fixed(best.points[0].auc, 3)} for ${best.algorithm} alone.`
      : '',
  ].join('');
}
