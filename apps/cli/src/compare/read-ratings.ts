import { joinTrials, type JoinedTrials, type TrialProblem } from '@likeness/analyses/trials';
import type { Exclusion } from '@likeness/analyses/experiment';
import { analyseRoc } from '@likeness/analyses/roc';
import type { InputFile, ScoreTable } from '@likeness/formats/data';
import { readTrials } from '@likeness/formats/trials';
import { DataError } from '@likeness/stats/errors';
import { prepareOutputs } from '../output-files';
import { aboutFile, readScoreInput, scorePathsOf } from '../score-options';
import { trialFiles, trialMappingOf } from '../trial-options';
import type { CompareOptions } from './options';

export interface ReadRatings extends Omit<JoinedTrials, 'rows'> {
  files: InputFile[];
  exclusions: Exclusion[];
}

export async function readRatings(options: CompareOptions): Promise<ReadRatings> {
  const mapping = await trialMappingOf(options);
  const { plot, report } = options;
  const others = [...scorePathsOf(options.scores, options), options.mapping];
  const files = trialFiles(options.trials, [...others, plot]);
  prepareOutputs({ plot, report }, [...others, ...files.map(({ path }) => path)]);
  // Given the scale, the reader stops at the first rating off it, with its row.
  const trials = await readTrials(files, options.skipBadTrials ? { ...mapping, scale: undefined } : mapping);
  for (const warning of trials.warnings ?? []) console.error(warning);
  const scores = options.scores === undefined ? undefined : await readScoreInput(options.scores, options);
  const { ratings, problems } = joinTrials(trials, mapping.scale, scores);
  reportProblems(problems, options);

  if (scores) await aboutFile(options.scores as string, () => checkDirections(scores));
  if (options.chosenBy !== undefined) {
    const chooser = ratings.algorithms.find(
      ({ name }) => name.toLowerCase() === options.chosenBy?.toLowerCase(),
    );
    if (!chooser) {
      const names = ratings.algorithms.map(({ name }) => name).join(', ');
      throw new DataError(
        `No algorithm is called "${options.chosenBy}".`,
        `The algorithms are: ${names || 'none'}.`,
      );
    }
    chooser.chosePairs = true;
  }

  if (options.minRt === undefined && options.minTrials === undefined)
    return { ratings, problems, files, exclusions: [] };
  const { findExclusions, withoutParticipants } = await import('@likeness/analyses/experiment');
  const exclusions = findExclusions(ratings, { minMedianRtMs: options.minRt, minTrials: options.minTrials });
  return { ratings: withoutParticipants(ratings, exclusions), problems, files, exclusions };
}

/** Rated pairs are often picked for an algorithm's errors, so only the whole table can show its direction. */
async function checkDirections({ pairs, algorithms }: ScoreTable): Promise<void> {
  for (const algorithm of algorithms) {
    if (algorithm.direction === null) await analyseRoc(pairs, algorithm, { intervals: false });
  }
}

function reportProblems(problems: TrialProblem[], { trials, skipBadTrials }: CompareOptions): void {
  const messages = problems.map(({ message }) => `${trials.join(', ')}: ${message}`);
  if (problems.length > 0 && !skipBadTrials) {
    const remedies = problems.map(({ remedy }) => remedy).join(' ');
    throw new DataError(messages.join('\n'), `${remedies} Or add --skip-bad-trials to go on without them.`);
  }
  for (const message of messages) console.error(`${message} Left out.`);
}
