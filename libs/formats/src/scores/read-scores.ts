import type { ScoreTable } from '../data';
import { FormatError } from '../errors';
import type { ScoreOptions } from '../options';
import { headerKey } from '../tables/header';
import { isMostlyNumbers } from '../tables/numbers';
import { openTable, type Table } from '../tables/open-table';
import { compareEmbeddings, readEmbeddingTable } from './embeddings';
import { kindOf } from './file-kind';
import { readBeeGrid, readNpyGrid, readTableGrid } from './grid';
import { type ReadContext, type Reading, type ScoreFiles, type ScoreRole, scoreRoles } from './inputs';
import { readLabelledMatrix, readMatrix } from './matrix';
import { readPairTable } from './pair-table';
import { photoColumns } from './photo-list';
import { pairColumns, withBobHeader } from './score-columns';
import { readListedScores, readPairList, readSeparateLists } from './score-lists';

export type ScoreFormat =
  | 'table'
  | 'bob'
  | 'separate-lists'
  | 'listed-scores'
  | 'bee'
  | 'npy'
  | 'text-matrix'
  | 'labelled-matrix'
  | 'embeddings';

const companions: Record<ScoreFormat, ScoreRole[]> = {
  table: ['probes', 'targets'],
  bob: [],
  'separate-lists': ['nonMatches'],
  'listed-scores': ['pairs'],
  bee: ['probes', 'targets', 'mask'],
  npy: ['probes', 'targets', 'mask'],
  'text-matrix': ['probes', 'targets', 'mask'],
  'labelled-matrix': ['probes', 'targets', 'mask'],
  embeddings: ['photos', 'pairs', 'probes', 'targets'],
};

function tableFormat(table: Table, { probes, mask }: ScoreFiles, options: ScoreOptions): ScoreFormat {
  const { header, rows } = table;
  if (!table.hasHeader) return probes || mask ? 'text-matrix' : 'bob';
  const roles = pairColumns(table, options);
  if (
    roles.truth >= 0 ||
    roles.probeIdentity >= 0 ||
    (roles.probe >= 0 && roles.target >= 0) ||
    options.scoreColumns?.length
  )
    return 'table';
  if (header.length < 3 || !isMostlyNumbers(rows.slice(0, 5).flatMap((cells) => cells.slice(1))))
    return 'table';
  const across = new Set(header.slice(1).map(headerKey));
  if (probes || rows.some(([label]) => across.has(headerKey(label)))) return 'labelled-matrix';
  if (header.length > 16 && Math.max(...Object.values(photoColumns(table))) >= 0) return 'embeddings';
  return header[0] === 'column 1' &&
    rows.some(([label], row) => label !== String(row) && label !== String(row + 1))
    ? 'labelled-matrix'
    : 'table';
}

/** Looks only at the start of the scores. */
export async function scoreFormatOf(
  files: ScoreFiles,
  options: ScoreOptions,
): Promise<{ format: ScoreFormat; table?: Table }> {
  const kind = await kindOf(files.scores);
  const place = { file: files.scores.name };
  if (kind === 'sigset')
    throw new FormatError(
      place,
      'it is XML and holds no scores',
      'Give a matrix as the scores, and sigsets as its lists of photos (--probes and --targets).',
    );
  if (kind === 'lfw-pairs')
    throw new FormatError(
      place,
      'it lists pairs and holds no scores',
      'Give a file with a score a line as the scores, and this one as their pairs (--pairs).',
    );
  if (kind === 'bee') return { format: 'bee' };
  const isEmbeddings = files.photos || options.metric;
  if (!isEmbeddings && (files.nonMatches || files.pairs))
    return { format: files.pairs ? 'listed-scores' : 'separate-lists' };
  if (kind === 'npy') return { format: isEmbeddings ? 'embeddings' : 'npy' };
  const table = await openTable(files.scores, options.table);
  return { format: isEmbeddings ? 'embeddings' : tableFormat(table, files, options), table };
}

function refuseUnused(format: ScoreFormat, { files, options }: Reading): void {
  const unused = scoreRoles.find(
    (role) => role !== 'scores' && files[role] && !companions[format].includes(role),
  );
  if (unused)
    throw new FormatError(
      { file: files[unused]?.name ?? '' },
      `it has no use beside ${files.scores.name} (read as: ${format.replace('-', ' ')})`,
      'Leave it out.',
    );
  if (options.rows?.length && format !== 'table' && format !== 'bob')
    throw new FormatError(
      { file: files.scores.name },
      'rows can only be chosen in a table with a row per pair',
      'Leave out the row filter.',
    );
}

export async function readAs(
  format: ScoreFormat,
  table: Table | undefined,
  reading: Reading,
): Promise<ScoreTable> {
  refuseUnused(format, reading);
  const { scores, nonMatches, pairs } = reading.files;
  reading.warnings.push(...(table?.warnings ?? []));
  if (format === 'embeddings') {
    const grid = await (table ? readEmbeddingTable(table, reading) : readNpyGrid(scores, reading));
    return compareEmbeddings(grid, reading, pairs && (await readPairList(pairs, reading)));
  }
  if (pairs) return readListedScores(pairs, reading);
  if (nonMatches) return readSeparateLists(nonMatches, reading);
  if (!table)
    return readMatrix(await (format === 'bee' ? readBeeGrid : readNpyGrid)(scores, reading), reading);
  if (format === 'text-matrix') return readMatrix(await readTableGrid(table, [], reading), reading);
  return format === 'labelled-matrix'
    ? readLabelledMatrix(table, reading)
    : readPairTable(withBobHeader(table), reading);
}

export async function readScores(
  files: ScoreFiles,
  options: ScoreOptions = {},
  context: ReadContext = {},
): Promise<ScoreTable> {
  const { format, table } = await scoreFormatOf(files, options);
  const warnings: string[] = [];
  return { ...(await readAs(format, table, { ...context, files, options, warnings })), warnings };
}
