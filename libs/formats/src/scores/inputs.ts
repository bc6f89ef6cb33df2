import type { AlgorithmScores, Direction, InputFile, ScoreColumn } from '../data';
import type { ScoreOptions } from '../options';
import { stemOf } from '../tables/bytes';
import { parseNumber } from '../tables/cells';

export interface ScoreFiles {
  /** Scores in any format; the match scores if there is `nonMatches`; embeddings if there is `photos`. */
  scores: InputFile;
  nonMatches?: InputFile;
  probes?: InputFile;
  targets?: InputFile;
  mask?: InputFile;
  /** LFW's pairs.txt or a table of pairs, in the order of the scores. */
  pairs?: InputFile;
  /** One row for each embedding. */
  photos?: InputFile;
}

export const scoreRoles = ['scores', 'nonMatches', 'probes', 'targets', 'mask', 'pairs', 'photos'] as const;
export type ScoreRole = (typeof scoreRoles)[number];

export interface ReadContext {
  /** A folder for large matrices that need converting. The result may point into it; the caller deletes it. */
  scratch?: string;
  /** Of a large table, read only what a ROC needs: scores, truth and identities. */
  statisticsOnly?: boolean;
  /** With `statisticsOnly`, read the attributes too. */
  withAttributes?: boolean;
}

export interface Reading extends ReadContext {
  files: ScoreFiles;
  options: ScoreOptions;
  warnings: string[];
}

export function failureWords({ failureCodes = [] }: ScoreOptions): string[] {
  return failureCodes.filter((code) => typeof code === 'string');
}

export function algorithmOf(
  { files, options }: Reading,
  values: ScoreColumn,
  {
    name = options.name ?? stemOf(files.scores),
    direction = null,
    failureCodes = [],
  }: { name?: string; direction?: Direction | null; failureCodes?: number[] } = {},
): AlgorithmScores {
  const isSingle = values instanceof Float32Array || ('type' in values && values.type === 'float32');
  const named = (options.failureCodes ?? [])
    .map((code) => (typeof code === 'number' ? code : (parseNumber(code) ?? NaN)))
    .filter(Number.isFinite)
    .map((code) => (isSingle ? Math.fround(code) : code));
  return {
    name,
    direction: options.direction ?? direction,
    values,
    failureCodes: [...failureCodes, ...named],
  };
}
