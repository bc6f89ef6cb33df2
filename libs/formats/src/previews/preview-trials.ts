import type { InputFile, TrialTable } from '../data';
import type { TrialMapping } from '../options';
import { isNumber, parseTruth } from '../tables/cells';
import { indicesOf, readColumns } from '../tables/columns';
import { chosenColumns } from '../tables/header';
import { textsOf } from '../tables/labels';
import { splitRows } from '../tables/layout';
import { firstPart, openTable, type Table } from '../tables/open-table';
import { trialTableCsv } from '../trials';
import { completeMapping, largestOf, wideColumns } from '../trials/complete-mapping';
import { responseIn } from '../trials/list-cells';
import { stimuliOf } from '../trials/presets';
import { readTrialFiles } from '../trials/read-trials';
import {
  type FilePreview,
  type Problem,
  previewFiles,
  problemOf,
  shownRows,
  type ValueCount,
  valueCounts,
} from './file-preview';

interface TrialsSeen {
  /** Whether the counts are of the first trials only. */
  isPartial: boolean;
  trials: number;
  participants: number;
  withoutResponse: number;
  /** Null where the files do not give the truth. The means help a user to confirm the ends of the scale. */
  matchMean: number | null;
  nonMatchMean: number | null;
  lowestRating: number | null;
  highestRating: number | null;
  /** The first trials as a plain table. */
  header: string[];
  rows: string[][];
  warnings: string[];
}

interface TrialsPreview {
  files: FilePreview[];
  mapping: TrialMapping;
  /** The responses as the file has them; null if there are too many to map one by one. */
  ratingValues: ValueCount[] | null;
  result: TrialsSeen | null;
  problem: Problem | null;
}

const mostFiles = 50;

function summaryOf(trials: TrialTable, isPartial: boolean, warnings: string[]): TrialsSeen {
  const rated = trials.rating.filter((rating) => !Number.isNaN(rating)).sort();
  const meanOf = (truth: number): number | null => {
    const own = trials.rating.filter((rating, row) => trials.same?.[row] === truth && !Number.isNaN(rating));
    return own.length > 0 ? own.reduce((sum, rating) => sum + rating, 0) / own.length : null;
  };
  const csv = [...trialTableCsv({ ...trials, count: Math.min(trials.count, shownRows) })].join('');
  const [header, ...rows] = splitRows(csv, ',').map(({ cells }) => cells);
  return {
    isPartial,
    trials: trials.count,
    participants: trials.participant.names.length,
    withoutResponse: trials.count - rated.length,
    matchMean: meanOf(1),
    nonMatchMean: meanOf(0),
    lowestRating: rated.at(0) ?? null,
    highestRating: rated.at(-1) ?? null,
    header,
    rows,
    warnings: [...new Set([...warnings, ...(trials.warnings ?? [])])],
  };
}

/** Guesses that are too bold to make unseen: photo columns as the pair, and letters such as s and d as ratings. */
async function propose(table: Table, preview: TrialsPreview): Promise<void> {
  const { mapping } = preview;
  const columns = (await readColumns(firstPart(table), { labels: indicesOf(table), numbers: [] })).filtered(
    mapping.rows,
  );
  const photos = stimuliOf(columns);
  if (!mapping.pair && !mapping.probe && !mapping.wide && photos.target) Object.assign(mapping, photos);
  const chosen = mapping.wide
    ? wideColumns(table, mapping)
    : mapping.rating
      ? chosenColumns(table, mapping.rating)
      : [];
  preview.ratingValues = valueCounts(
    chosen.flatMap((column) => textsOf(columns.labels(column)).map(responseIn)),
  );
  const responses = preview.ratingValues?.map(({ value }) => value) ?? [];
  if (
    mapping.ratingValues ||
    responses.length === 0 ||
    !responses.every((value) => !isNumber(value) && parseTruth(value) >= 0)
  )
    return;
  const { sureSame, sureDifferent } = (mapping.scale ??= { sureSame: 1, sureDifferent: 0 });
  mapping.ratingValues = Object.fromEntries(
    responses.map((value) => [value, parseTruth(value) ? sureSame : sureDifferent]),
  );
}

/** Proposes whatever the mapping leaves out, and tries it on the start of the files. */
export async function previewTrials(
  inputs: readonly InputFile[],
  mapping: TrialMapping = {},
): Promise<TrialsPreview> {
  const files = inputs.slice(0, mostFiles);
  const preview: TrialsPreview = {
    files: await previewFiles(files, mapping.table),
    mapping,
    ratingValues: null,
    result: null,
    problem: null,
  };
  try {
    let warnings: string[] = [];
    if (files.length > 0) {
      const largest = await largestOf(files);
      ({ mapping: preview.mapping, warnings } = await completeMapping(largest, mapping));
      await propose(await openTable(largest, mapping.table, 'has-header'), preview);
    }
    const parts: Table[] = [];
    const trials = await readTrialFiles(
      files,
      preview.mapping,
      (table) => parts[parts.push(firstPart(table)) - 1],
    );
    return {
      ...preview,
      result: summaryOf(trials, files.length < inputs.length || parts.some(({ isCut }) => isCut), warnings),
    };
  } catch (error) {
    return { ...preview, problem: problemOf(error) };
  }
}
