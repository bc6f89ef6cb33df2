import {
  attributesOf,
  allTrials,
  byName,
  describeScale,
  filterTrials,
  joinTrials,
  splitBy,
  splitByCondition,
  type JoinedTrials,
  type Ratings,
} from '@likeness/analyses/trials';
import { counted } from '@likeness/analyses/wording';
import type { RatingScale } from '@likeness/formats/data';
import { DataError } from '@likeness/stats/errors';
import type { Experiment } from '@likeness/store/database';
import { findScoreSets } from '@likeness/store/scores';
import {
  chooserOf,
  findExperiments,
  type Basis,
  type TrialChoice,
  type WithBasis,
} from '@likeness/store/trials';
import type { JobContext } from '../job';
import { loadScoreTablesWithAttributes } from '../scores/load-scores';
import { loadTrialTable, type StoredTrials } from './trial-table';

const MOST_VALUES = 100;

function sharedScale(experiments: Experiment[]): RatingScale {
  const [first] = experiments;
  const other = experiments.find((each) => describeScale(each) !== describeScale(first));
  if (!other) return { sureSame: first.sureSame, sureDifferent: first.sureDifferent };
  throw new DataError(
    `The ratings of "${first.name}" run ${describeScale(first)}, and those of "${other.name}" ${describeScale(other)}.`,
    'Analyse experiments with different scales one at a time.',
  );
}

/** Trials are joined with scores whenever they are read, so it makes no difference which were imported first. */
export async function loadRatings(
  choice: TrialChoice,
  context: JobContext,
  { withExcluded = false } = {},
): Promise<JoinedTrials & StoredTrials & { basis: Basis }> {
  const { store, projectId } = context;
  const experiments = await findExperiments(store.db, projectId, choice.experiments);
  const scale = sharedScale(experiments);
  const sets = await findScoreSets(store.db, projectId, choice.scoreSets ?? undefined);
  const stored = await loadTrialTable(store, experiments, { withExcluded });
  const joined = joinTrials(stored.table, scale, await loadScoreTablesWithAttributes(context, sets), {
    keepUnscored: true,
  });

  const chosenBy = [...new Set(experiments.flatMap((experiment) => chooserOf(experiment) ?? []))];
  const choosers = sets.filter(({ algorithm }) =>
    chosenBy.some((name) => name.toLowerCase() === algorithm.name.toLowerCase()),
  );
  const algorithms = joined.ratings.algorithms
    .filter(({ unscored }) => !unscored || unscored.includes(0))
    .map((algorithm) => ({
      ...algorithm,
      chosePairs: algorithm.chosePairs || choosers.some(({ label }) => label === algorithm.name),
    }))
    .sort((a, b) => byName(a.name, b.name));
  const ratings = { ...joined.ratings, algorithms };
  const basis: Basis = {
    experiments: experiments.map(({ name }) => name),
    excludedParticipants: await store.db.participant.count({
      where: { experimentId: { in: choice.experiments }, exclusionReason: { not: null } },
    }),
    chosenBy,
    problems: joined.problems,
    attributes: attributesOf(ratings).map((attribute) => {
      const values = splitBy(attribute, allTrials(ratings)).map(({ name }) => name);
      return {
        name: attribute.name,
        level: attribute.level,
        values: values.length > MOST_VALUES ? null : values,
      };
    }),
    conditions: splitByCondition(ratings).flatMap(({ name }) => name ?? []),
  };
  return { ...stored, ...joined, ratings, basis };
}

/** The job that runs one analysis of people on the chosen trials. */
export function jobOnTrials<Parameters, Result extends object>(
  analyse: (ratings: Ratings, parameters: Parameters, onProgress: (fraction: number) => void) => Result,
): (parameters: TrialChoice & Parameters, context: JobContext) => Promise<{ result: WithBasis<Result> }> {
  return async (parameters, context) => {
    const { ratings, basis } = await loadRatings(parameters, context);
    if (ratings.trials.pair.length === 0) {
      const [problem] = basis.problems;
      throw new DataError(
        problem?.message ?? 'There are no trials to analyse.',
        problem?.remedy ?? 'Add participants, or include some who are excluded.',
      );
    }
    const result = analyse(filterTrials(ratings, parameters.where), parameters, context.onProgress);
    const methods = 'methods' in result && {
      methods: [result.methods, ...remarksOn(parameters, basis)].join(' '),
    };
    return { result: { ...result, ...methods, basis } };
  };
}

/** What a methods paragraph must add about the choice of trials. */
function remarksOn({ where }: TrialChoice, { excludedParticipants, chosenBy }: Basis): string[] {
  return [
    ...where.map(
      ({ attribute, values }) => `Only trials whose ${attribute} was ${values.join(' or ')} were used.`,
    ),
    ...(excludedParticipants > 0
      ? [`${counted(excludedParticipants, 'further participant was', 'further participants were')} excluded.`]
      : []),
    ...chosenBy.map((name) => `The pairs were chosen by the scores of ${name}.`),
  ];
}
