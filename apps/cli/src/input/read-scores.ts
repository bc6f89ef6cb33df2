import type { ScoreTable } from '@likeness/formats/data';
import { readScores, type ReadContext } from '@likeness/formats/scores';
import { scoreFilesOf, scoreOptionsOf, type ScoreFlags } from '../options/scores';
import { scratchFolder } from './scratch-folder';

/** Reads the scores and prints the reader's warnings. */
export async function readScoreInput(
  path: string,
  flags: ScoreFlags,
  needs: Omit<ReadContext, 'scratch'> = {},
): Promise<ScoreTable> {
  const table = await readScores(scoreFilesOf(path, flags), await scoreOptionsOf(flags), {
    scratch: scratchFolder(),
    ...needs,
  });
  for (const warning of table.warnings ?? []) console.error(warning);
  return table;
}

/** Adds the file's name to an analysis's error, which knows only of scores. */
export async function aboutFile<Result>(path: string, analyse: () => Promise<Result>): Promise<Result> {
  try {
    return await analyse();
  } catch (error) {
    if (error instanceof Error && 'remedy' in error) error.message = `${path}: ${error.message}`;
    throw error;
  }
}
