import { readFileSync, statSync } from 'node:fs';
import type { InputFile } from '../data';
import { FormatError } from '../errors';

/** A collection has thousands of small files, and waiting for one costs more than reading it. */
export function readAtOnce({ path, name }: InputFile, mostMegabytes: number): Buffer {
  try {
    if (statSync(path).size <= mostMegabytes * 1e6) return readFileSync(path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new FormatError(
      { file: name },
      `it cannot be opened (${code}).`,
      'Check that it exists and may be read.',
    );
  }
  throw new FormatError(
    { file: name },
    `it is over the limit of ${mostMegabytes} MB.`,
    'Give a smaller file.',
  );
}
