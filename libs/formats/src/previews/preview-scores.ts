import type { Direction, InputFile, Pairs, ScoreTable } from '../data';
import { FormatError } from '../errors';
import type { ScoreOptions } from '../options';
import { type ScoreFiles, type ScoreFormat, scoreRoles } from '../scores';
import { maskBytes, readBeeHeader } from '../scores/bee';
import { readAs, scoreFormatOf } from '../scores/read-scores';
import { cellsAt } from '../scores/regions';
import { pairColumns } from '../scores/score-columns';
import { maskReader } from '../scores/write-scores';
import { storedForm } from '../tables/bytes';
import { firstPart } from '../tables/open-table';
import { type FilePreview, type Problem, previewFiles, problemOf } from './file-preview';
import { proposeRoles, type ScoreRoles } from './score-roles';

interface ScoresSeen {
  layout: Pairs['layout'];
  /** Whether the counts and means are of the first pairs only. */
  isPartial: boolean;
  matches: number;
  nonMatches: number;
  hasIdentities: boolean;
  attributes: string[];
  /** The means help a user to confirm the direction. */
  algorithms: {
    name: string;
    direction: Direction | null;
    failed: number;
    matchMean: number | null;
    nonMatchMean: number | null;
  }[];
  warnings: string[];
}

interface ScoresPreview {
  files: FilePreview[];
  roles: ScoreRoles;
  format: ScoreFormat | null;
  options: ScoreOptions;
  /** Null if there is a problem, or if the files are too large to try quickly. */
  result: ScoresSeen | null;
  problem: Problem | null;
}

const [quickBytes, quickPairs, quickEmbeddings] = [8 * 2 ** 20, 500_000, 1500];

function summaryOf({ pairs, algorithms }: ScoreTable, isCut: boolean, warnings: string[]): ScoresSeen {
  const total = pairs.layout === 'list' ? pairs.count : pairs.rows * pairs.columns;
  const count = Math.min(total, quickPairs);
  const maskAt =
    pairs.layout === 'list'
      ? (index: number) => (pairs.same[index] ? maskBytes.match : maskBytes.nonMatch)
      : maskReader(pairs);
  const classes = new Uint8Array(count).map((_, index) => maskAt(index));
  const countOf = (kind: number): number => classes.reduce((sum, each) => sum + Number(each === kind), 0);
  return {
    layout: pairs.layout,
    isPartial: isCut || count < total,
    matches: countOf(maskBytes.match),
    nonMatches: countOf(maskBytes.nonMatch),
    hasIdentities: Boolean(pairs.layout === 'list' ? pairs.probeIdentity : pairs.probes),
    attributes: Object.keys((pairs.layout === 'list' ? pairs : pairs.probes)?.attributes ?? {}),
    algorithms: algorithms.map(({ name, direction, values, failureCodes }) => {
      const scores = new Float64Array(cellsAt(values, 0, count)).map((score) =>
        failureCodes.includes(score) ? NaN : score,
      );
      const meanOf = (kind: number): number | null => {
        const own = scores.filter((score, index) => classes[index] === kind && Number.isFinite(score));
        return own.length > 0 ? own.reduce((mean, score) => mean + score / own.length, 0) : null;
      };
      const failed = scores.filter(
        (score, index) => Number.isNaN(score) && classes[index] !== maskBytes.leftOut,
      ).length;
      return {
        name,
        direction,
        failed,
        matchMean: meanOf(maskBytes.match),
        nonMatchMean: meanOf(maskBytes.nonMatch),
      };
    }),
    warnings,
  };
}

async function isQuick(format: ScoreFormat, files: ScoreFiles, { shape }: FilePreview): Promise<boolean> {
  if (format === 'table' || format === 'bob') return true;
  if (format === 'embeddings' && !files.pairs && (shape?.[0] ?? Infinity) > quickEmbeddings) return false;
  const forms = await Promise.all(Object.values(files).map(storedForm));
  const staysOnDisk =
    format === 'bee' &&
    !files.mask &&
    !forms.some(({ gzipped }) => gzipped) &&
    !(await readBeeHeader(files.scores)).body.bigEndian;
  return staysOnDisk || forms.every(({ size }) => size <= quickBytes);
}

/** Proposes whatever has not been chosen, and tries it on the start of the files. */
export async function previewScores(
  inputs: readonly InputFile[],
  chosen: { roles?: ScoreRoles; options?: ScoreOptions } = {},
): Promise<ScoresPreview> {
  const options = { ...chosen.options };
  const previews = await previewFiles(inputs, options.table);
  const roles = chosen.roles ?? proposeRoles(previews);
  const preview: ScoresPreview = {
    files: previews,
    roles,
    format: null,
    options,
    result: null,
    problem: null,
  };
  try {
    const played = scoreRoles.flatMap((role) =>
      inputs[roles[role] ?? -1] ? [[role, inputs[roles[role] ?? -1]] as const] : [],
    );
    const files = Object.fromEntries(played) as unknown as ScoreFiles;
    if (!files.scores)
      throw new FormatError(
        { file: inputs[0]?.name ?? 'scores' },
        'no file holds the scores',
        'Add the scores, or say which file holds them.',
      );
    const { format, table } = await scoreFormatOf(files, options);
    preview.format = format;
    const truth = table && format === 'table' ? table.header[pairColumns(table, options).truth] : undefined;
    if (truth) options.truth ??= { column: truth };
    if (!(await isQuick(format, files, previews[roles.scores ?? 0]))) return preview;
    const part = table && (format === 'table' || format === 'bob') ? firstPart(table) : table;
    const warnings = inputs
      .filter((_, index) => !Object.values(roles).includes(index))
      .map(({ name }) => `${name}: it has no role, and is not read.`);
    const scores = await readAs(format, part, { files, options: chosen.options ?? {}, warnings });
    return { ...preview, result: summaryOf(scores, part?.isCut ?? false, warnings) };
  } catch (error) {
    return { ...preview, problem: problemOf(error) };
  }
}
