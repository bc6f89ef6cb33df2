import { basename, dirname, resolve } from 'node:path';
import { counted } from '@likeness/figures/numbers';
import type { Command } from 'commander';
import { trialFiles } from '../input/trial-files';
import { addTrialOptions, trialMappingOf, type TrialFlags } from '../options/trials';
import { printJson } from '../output/print';
import { addDestinationOptions, openDestination, type DestinationFlags } from './destination';
import { importUploadedTrials } from './send-trials';

interface ImportTrialsFlags extends TrialFlags, DestinationFlags {
  experiment?: string;
  nameVerification?: boolean;
  chosenBy?: string;
  skipBadTrials?: boolean;
}

export function defineImportTrials(command: Command): void {
  addTrialOptions(addDestinationOptions(command))
    .description("send people's ratings, in any format that `compare` reads")
    .argument('<trials...>', 'files of one experiment, or folders of them')
    .option(
      '--experiment <name>',
      'a new experiment, or one that these participants join (default: the name of the file)',
    )
    .option('--name-verification', 'the task was to verify a name against an image, not to match two photos')
    .option('--chosen-by <algorithm>', 'the algorithm whose scores chose the pairs, which gets no verdict')
    .option(
      '--skip-bad-trials',
      'go on without trials of unknown pairs, disputed truth or ratings off the scale',
    )
    .action(importTrials);
}

async function importTrials(paths: string[], flags: ImportTrialsFlags): Promise<void> {
  const { project, experiment, chosenBy, skipBadTrials } = flags;
  const mapping = await trialMappingOf(flags);
  const files = trialFiles(paths, [flags.mapping]);
  const api = await openDestination(flags);
  const uploads: string[] = [];
  for (const file of files) {
    // The folder tells apart files of one name, and names an experiment of many files.
    const folder = files.length > 1 ? `${basename(dirname(resolve(file.path)))}/` : '';
    uploads.push(await api.upload(project, folder + basename(file.path), file));
  }
  const task = flags.nameVerification ? 'NAME_VERIFICATION' : 'PAIR_MATCHING';
  const result = await importUploadedTrials(api, project, {
    uploads,
    mapping,
    experiment,
    task,
    chosenBy,
    skipBadTrials,
  });
  for (const warning of result.warnings) console.error(warning);
  if (flags.json) return printJson(result);
  const { trials, participants, repeatedParticipants: repeated } = result;
  if (trials > 0)
    console.log(
      `Added ${counted(trials, 'trial')} of ${counted(participants, 'participant')} to "${result.experiment}" in ${project}.`,
    );
  if (repeated > 0) console.log(`Already in "${result.experiment}": ${counted(repeated, 'participant')}.`);
}
