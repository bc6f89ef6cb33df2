import type { WholeSet } from '@likeness/analyses/comparison';
import type { Exclusion } from '@likeness/analyses/experiment';
import { joinTrials, type JoinedTrials, type Ratings, type TrialProblem } from '@likeness/analyses/trials';
import type { InputFile } from '@likeness/formats/data';
import { readTrials } from '@likeness/formats/trials';
import { DataError } from '@likeness/stats/errors';
import { readScoreInput, aboutFile } from '../input/read-scores';
import { trialFiles } from '../input/trial-files';
import { scorePathsOf } from '../options/scores';
import { trialMappingOf } from '../options/trials';
import { prepareOutputs } from '../output/prepare-outputs';
import type { CompareFlags } from './options';
import { measureWholeSets } from './whole-sets';

interface ReadRatings extends Omit<JoinedTrials, 'rows'> {
  ratings: Ratings & { wholeSets?: WholeSet[] };
  files: InputFile[];
  exclusions: Exclusion[];
}

export async function readRatings(flags: CompareFlags): Promise<ReadRatings> {
  const mapping = await trialMappingOf(flags);
  const { plot, report } = flags;
  const others = [...scorePathsOf(flags.scores, flags), flags.mapping];
  const files = trialFiles(flags.trials, [...others, plot]);
  prepareOutputs({ plot, report }, [...others, ...files.map(({ path }) => path)]);
  // Given the scale, the reader stops at the first rating off it, with its row.
  const trials = await readTrials(files, flags.skipBadTrials ? { ...mapping, scale: undefined } : mapping);
  for (const warning of trials.warnings ?? []) console.error(warning);
  const scores = flags.scores === undefined ? undefined : await readScoreInput(flags.scores, flags);
  const { ratings, problems } = joinTrials(trials, mapping.scale, scores);
  reportProblems(problems, flags);

  const wholeSets = scores && (await aboutFile(flags.scores as string, () => measureWholeSets(scores)));
  if (flags.chosenBy !== undefined) {
    const chooser = ratings.algorithms.find(
      ({ name }) => name.toLowerCase() === flags.chosenBy?.toLowerCase(),
    );
    if (!chooser) {
      const names = ratings.algorithms.map(({ name }) => name).join(', ');
      throw new DataError(
        `No algorithm is called "${flags.chosenBy}".`,
        `The algorithms are: ${names || 'none'}.`,
      );
    }
    chooser.chosePairs = true;
  }

  if (flags.minRt === undefined && flags.minTrials === undefined)
    return { ratings: { ...ratings, wholeSets }, problems, files, exclusions: [] };
  const { findExclusions, withoutParticipants } = await import('@likeness/analyses/experiment');
  const exclusions = findExclusions(ratings, { minMedianRtMs: flags.minRt, minTrials: flags.minTrials });
  return { ratings: { ...withoutParticipants(ratings, exclusions), wholeSets }, problems, files, exclusions };
}

function reportProblems(problems: TrialProblem[], { trials, skipBadTrials }: CompareFlags): void {
  const messages = problems.map(({ message }) => `${trials.join(', ')}: ${message}`);
  if (problems.length > 0 && !skipBadTrials) {
    const remedies = problems.map(({ remedy }) => remedy).join(' ');
    throw new DataError(messages.join('\n'), `${remedies} Or add --skip-bad-trials to go on without them.`);
  }
  for (const message of messages) console.error(`${message} Left out.`);
}
