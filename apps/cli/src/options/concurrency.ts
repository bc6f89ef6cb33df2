import { availableParallelism } from 'node:os';
import { Option } from 'commander';
import { wholeNumberFrom } from './parsers';

export function concurrencyOption(least: number): Option {
  return new Option('--concurrency <runs>', 'how many runs to work on at once')
    .argParser(wholeNumberFrom(least))
    .default(Math.max(2, Math.min(4, availableParallelism())));
}
