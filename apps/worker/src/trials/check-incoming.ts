import { alikeness, allTrials, answered, joinTrials, type Ratings } from '@likeness/analyses/trials';
import { counted } from '@likeness/analyses/wording';
import type { ScoreTable, TrialTable } from '@likeness/formats/data';
import type { Pair } from '@likeness/store/database';
import type { Problem } from '@likeness/store/errors';
import { mean } from 'd3-array';
import type { IncomingTrials } from './incoming-trials';

/** Problems stop an import unless the user says to go on. Scores that hold none of the pairs are of another study. */
export function checkAgainstScores(
  table: TrialTable,
  incoming: IncomingTrials,
  scores: ScoreTable[],
): { problems: Problem[]; warnings: string[] } {
  const { ratings, problems } = joinTrials(table, incoming.ratings.scale, scores);
  const isScored =
    scores.length > 0 &&
    (ratings.trials.pair.length > 0 || problems.some(({ kind }) => kind === 'truth conflict'));
  if (isScored) return { problems, warnings: scaleWarnings(ratings) };
  const waiting = incoming.pairs.filter(({ same }) => same === null).length;
  const warnings = [
    ...(scores.length > 0
      ? [`None of these pairs, such as "${incoming.ratings.pairs.names[0]}", is among the project's scores.`]
      : []),
    ...(waiting > 0
      ? [
          `The trials do not say whether ${counted(waiting, 'pair is', 'pairs are')} of the same person. Those count once their scores are imported.`,
        ]
      : scaleWarnings(incoming.ratings)),
  ];
  return { problems: incoming.problems, warnings };
}

function scaleWarnings(ratings: Ratings): string[] {
  const { pairs, trials, scale } = ratings;
  const [ofNonMatches, ofMatches] = [0, 1].map((truth) =>
    mean(answered(ratings, allTrials(ratings)), (row) =>
      pairs.same[trials.pair[row]] === truth ? alikeness(scale, trials.rating[row]) : NaN,
    ),
  );
  return Number(ofMatches) < Number(ofNonMatches)
    ? [
        "People rated match pairs as less alike than non-match pairs. If the scale's ends are the wrong way round, swap them on the experiment's page.",
      ]
    : [];
}

/** The pairs that cannot go into a stored pair set, by their row in `incoming.pairs`. */
export function checkAgainstPairSet(
  incoming: IncomingTrials,
  stored: (Pair | undefined)[],
  { mayGrow }: { mayGrow: boolean },
): { refused: Set<number>; problems: Problem[] } {
  const { pairs, ratings } = incoming;
  const kinds = [
    {
      applies: (pair: number) => !stored[pair] && !mayGrow,
      what: "a pair that is not in the experiment's pair set",
      remedy: 'Name each pair as the pair set does.',
    },
    {
      applies: (pair: number) => pairs[pair].same !== null && stored[pair]?.same === !pairs[pair].same,
      what: "a pair whose truth is disputed by the experiment's pair set",
      remedy: 'Correct the column that says which pairs show the same person.',
    },
  ];
  const refused = new Set<number>();
  const problems = kinds.flatMap(({ applies, what, remedy }) => {
    const trials = ratings.trials.pair.filter(applies);
    for (const pair of trials) refused.add(pair);
    if (trials.length === 0) return [];
    return {
      message: `${counted(trials.length, 'trial has', 'trials have')} ${what}, such as "${ratings.pairs.names[trials[0]]}".`,
      remedy,
    };
  });
  return { refused, problems };
}
