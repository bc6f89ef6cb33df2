#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command } from 'commander';
import { reportFailure } from './output/report-failure';

/** Each has a file in commands/ whose `define` adds its arguments and action. */
const commands: Record<string, string> = {
  roc: 'ROC, AUC, equal error rate and verification rates of a score file',
  compare: 'test whether each algorithm beats people',
  pairs: 'choose easy and difficult pairs for an experiment',
  average: 'make a face average',
  landmarks: 'detect landmarks',
  study: 'run a study of averages',
  serve: 'start the API, the dashboard and a worker',
  worker: 'start one more worker',
  import: 'send scores, trials or photos to a server',
  backup: 'save everything on a server to one file',
  restore: 'fill an empty store from a backup',
  check: 'find missing, altered and orphaned files',
};

const { version } = createRequire(import.meta.url)('#package') as { version: string };
const program = new Command('likeness').description('A platform for face recognition labs').version(version);
const requested = process.argv[process.argv[2] === 'help' ? 3 : 2];

try {
  for (const [name, summary] of Object.entries(commands)) {
    const command = program.command(name).description(summary).showHelpAfterError('(add --help for usage)');
    // Only the requested command is loaded, which keeps the others out of its start-up time.
    if (name === requested) (await import(`./commands/${name}.ts`)).define(command);
  }
  await program.parseAsync();
} catch (error) {
  reportFailure(error);
}
