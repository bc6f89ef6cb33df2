import { Option } from 'commander';

export function dataOption(): Option {
  return new Option('--data <folder>', 'where the embedded database and the files are kept')
    .env('LIKENESS_DATA')
    .default('likeness-data');
}
