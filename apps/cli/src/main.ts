#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command } from 'commander';
import { reportFailure } from './output/report-failure';

/** By heading in the help. Each has a file in commands/ whose `define` adds its arguments and action. */
const commands = {
  'On files, with no server:': {
    roc: 'ROC, AUC and error rates of a score file',
    compare: 'test whether each algorithm beats people',
    pairs: 'choose easy and difficult pairs for an experiment',
    average: 'make a face average',
    landmarks: 'detect landmarks',
    study: 'run a study of averages',
  },
  'Running a server:': {
    serve: 'start the API, the dashboard and a worker',
    worker: 'start one more worker',
    restore: 'fill an empty store from a backup',
  },
  "With this machine's server, or the one at LIKENESS_URL with LIKENESS_TOKEN:": {
    import: 'send scores, trials or photos to a server',
    backup: 'save everything on a server to one file',
    check: 'find missing, altered and orphaned files',
  },
};

const { version } = createRequire(import.meta.url)('#package') as { version: string };
const program = new Command('likeness').description('A platform for face recognition labs').version(version);
const requested = process.argv[process.argv[2] === 'help' ? 3 : 2];

try {
  for (const [heading, group] of Object.entries(commands)) {
    program.commandsGroup(heading);
    for (const [name, summary] of Object.entries(group)) {
      const command = program.command(name).description(summary).showHelpAfterError('(add --help for usage)');
      // Only the requested command is loaded, which keeps the others out of its start-up time.
      if (name === requested) (await import(`./commands/${name}.ts`)).define(command);
    }
  }
  await program.parseAsync();
} catch (error) {
  reportFailure(error);
}
