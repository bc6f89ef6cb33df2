// Scores whose truth is in another file.
import type { InputFile, PairList, ScoreTable } from '../data';
import { FormatError } from '../errors';
import { quoted } from '../tables/cells';
import { readColumns } from '../tables/columns';
import { missingColumn } from '../tables/header';
import { openTable, type Table } from '../tables/open-table';
import { kindOf } from './file-kind';
import { readNpyGrid } from './grid';
import { algorithmOf, failureWords, type Reading } from './inputs';
import { readLfwPairs } from './lfw';
import { checkLength } from './matrix';
import { readPairTable } from './pair-table';
import { cellsAt } from './regions';
import { rowsOfPairs } from './rows-of-pairs';
import { algorithmNamed, directionNamed, pairColumns, scoreColumns } from './score-columns';

interface ScoreList {
  name: string;
  values: Float64Array;
  /** The table that it is a column of. */
  table?: Table;
}

/** "0,25" on a line is one score with a decimal comma, unless what comes before the comma could number the lines. */
async function openScoreList(file: InputFile, { options }: Reading): Promise<Table> {
  const lines = await openTable(file, { delimiter: ';', ...options.table }).catch(() => undefined);
  const cells = lines?.header.length === 1 && !lines.header[0].includes(',') ? lines.rows.flat() : [];
  if (
    lines &&
    cells.length > 0 &&
    cells.filter((cell) => /^[+-]?\d+(,\d+)?(e[+-]?\d+)?$|^nan?$/i.test(cell)).length > cells.length * 0.9
  ) {
    const wholes = new Set(cells.map((cell) => cell.split(',')[0]));
    if (
      options.table?.delimiter ||
      wholes.size < cells.length ||
      !cells.every((cell) => /^[1-9]\d*,|^0,/.test(cell)) ||
      cells.length < 2
    )
      return lines;
    const problem = `"${cells[0]}" may be one score with a decimal comma, or two columns`;
    throw new FormatError(
      { file: file.name, row: lines.rowNumbers[0] },
      problem,
      'Add a header, or set table.delimiter in the options.',
    );
  }
  return openTable(file, options.table);
}

async function readScoreLists(file: InputFile, reading: Reading): Promise<ScoreList[]> {
  if ((await kindOf(file)) === 'npy') {
    const { rows, columns, values } = await readNpyGrid(file, reading);
    if (rows > 1 && columns > 1)
      throw new FormatError(
        { file: file.name },
        `it is a ${rows} × ${columns} matrix and not a list of scores`,
        'If it holds embeddings, give their photos (--photos).',
      );
    return [{ name: 'score', values: new Float64Array(cellsAt(values, 0, values.length)) }];
  }
  const table = await openScoreList(file, reading);
  const last = { scores: [table.header.length - 1], warnings: [] };
  const { scores, warnings } = table.hasHeader
    ? scoreColumns(table, Object.values(pairColumns(table, {})), reading.options)
    : last;
  if (scores.length === 0)
    throw missingColumn(table, 'column of scores', 'Call it score, or name it (--score COLUMN).');
  reading.warnings.push(...table.warnings, ...warnings);
  const columns = await readColumns(table, {
    labels: [],
    numbers: scores,
    missingWords: failureWords(reading.options),
  });
  return scores.map((column) => ({
    name: table.hasHeader ? table.header[column] : 'score',
    values: columns.numbers(column),
    table,
  }));
}

function algorithmsOf(lists: ScoreList[], reading: Reading): ScoreTable['algorithms'] {
  return lists.map(({ name, values }) =>
    algorithmOf(reading, values, {
      name: (lists.length === 1 && reading.options.name) || algorithmNamed(name),
      direction: directionNamed(name),
    }),
  );
}

export async function readSeparateLists(nonMatchFile: InputFile, reading: Reading): Promise<ScoreTable> {
  const matches = await readScoreLists(reading.files.scores, reading);
  const nonMatches = await readScoreLists(nonMatchFile, reading);
  const [matchCount, nonMatchCount] = [matches[0].values.length, nonMatches[0].values.length];
  const lists = matches.map(({ name, values }) => {
    const other =
      matches.length === 1 && nonMatches.length === 1
        ? nonMatches[0]
        : nonMatches.find((list) => list.name === name);
    if (!other || matches.length !== nonMatches.length) {
      const problem = `its score columns are not those of the match scores, ${quoted(matches.map((list) => list.name))}`;
      throw new FormatError(
        { file: nonMatchFile.name },
        problem,
        'Give both files the same columns, or name those to use (--score).',
      );
    }
    const joined = new Float64Array(matchCount + nonMatchCount);
    joined.set(values);
    joined.set(other.values, matchCount);
    return { name, values: joined };
  });
  const count = matchCount + nonMatchCount;
  return {
    pairs: { layout: 'list', count, same: new Uint8Array(count).fill(1, 0, matchCount), attributes: {} },
    algorithms: algorithmsOf(lists, reading),
  };
}

export async function readPairList(file: InputFile, reading: Reading): Promise<PairList> {
  if ((await kindOf(file)) === 'lfw-pairs') return readLfwPairs(file);
  const whole = { ...reading, statisticsOnly: false, options: { ...reading.options, rows: undefined } };
  return (await readPairTable(await openTable(file), whole, false)).pairs;
}

export async function readListedScores(pairFile: InputFile, reading: Reading): Promise<ScoreTable> {
  const pairs = await readPairList(pairFile, reading);
  const lists = await readScoreLists(reading.files.scores, reading);
  checkLength(pairFile, pairs.count, lists[0].values.length, `scores in ${reading.files.scores.name}`);
  const [{ table }] = lists;
  const rows = table?.hasHeader ? await rowsOfPairs(table, pairs) : null;
  if (rows) for (const list of lists) list.values = new Float64Array(rows).map((row) => list.values[row]);
  return { pairs, algorithms: algorithmsOf(lists, reading) };
}
