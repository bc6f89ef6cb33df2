// What the exports of experiment software imply, for the fields that a mapping leaves out.
import type { TrialMapping } from '../options';
import { looksLikePhoto } from '../scores/photo-list';
import { quoted } from '../tables/cells';
import { type Columns, indicesOf } from '../tables/columns';
import { chosenColumns, findColumn } from '../tables/header';
import { itemsOf } from './list-cells';

type Preset = NonNullable<TrialMapping['preset']>;

export function presetOf(header: string[]): Preset {
  if (findColumn(header, 'rating') >= 0) return 'plain';
  if (findColumn(header, 'psychopyVersion') >= 0 || header.some((name) => /\.thisTrialN$/i.test(name)))
    return 'psychopy';
  return findColumn(header, 'trial_type') >= 0 && findColumn(header, 'trial_index') >= 0
    ? 'jspsych'
    : 'plain';
}

function filledRows(columns: Columns, column: number): number {
  return columns.labels(column).codes.reduce((count, code) => count + Number(code >= 0), 0);
}

/** Two of the columns that hold photo names. */
export function stimuliOf(columns: Columns): Pick<TrialMapping, 'probe' | 'target'> {
  const [probe, ...others] = indicesOf(columns.table)
    .filter(
      (column) =>
        columns.labels(column).names.length > 0 &&
        columns.labels(column).names.every((name) => looksLikePhoto(name) || /^(none|null)$/i.test(name)),
    )
    .map((column) => columns.table.header[column]);
  const target = others.find((name) => /target|test|right/i.test(name)) ?? others[0];
  return target ? { probe, target } : probe ? { probe } : {};
}

function asPair({ probe, target }: Pick<TrialMapping, 'probe' | 'target'>): TrialMapping {
  return target ? { probe, target } : probe ? { pair: probe } : {};
}

/** Blocks are copies of one routine, so their response columns differ only by a number. */
function largestResponseGroup(columns: Columns, notes: string[]): string[] {
  const { header } = columns.table;
  const groups = new Map<string, number[]>();
  for (const column of indicesOf(columns.table)) {
    const stem = header[column].replace(/[\d_]+/g, '');
    if (/\.(keys|response|clicked_name)$/i.test(header[column]) && filledRows(columns, column) > 0)
      groups.getOrInsert(stem, []).push(column);
  }
  const size = (group: number[]): number =>
    group.reduce((sum, column) => sum + filledRows(columns, column), 0);
  // A key that only moves on to the next screen is always the same.
  const varies = (group: number[]): boolean =>
    new Set(group.flatMap((column) => columns.labels(column).names)).size > 1;
  const [chosen = [], ...others] = [...groups.values()].filter(varies).sort((a, b) => size(b) - size(a));
  const names = (group: number[]): string[] => group.map((column) => header[column]);
  if (others.length > 0)
    notes.push(
      `took the responses in ${quoted(names(chosen))}, and not those in ${quoted(names(others.flat()))}.`,
    );
  return names(chosen);
}

function psychoPy(columns: Columns, given: TrialMapping, notes: string[]): TrialMapping {
  const { table } = columns;
  const rating = given.rating
    ? chosenColumns(table, given.rating).map((column) => table.header[column])
    : largestResponseGroup(columns, notes);
  if (rating.length === 0) return {};
  const beside = (field: string): string[] =>
    rating
      .map((name) => name.replace(/\.\w+$/, field))
      .filter((name) => name.includes('.') && table.header.includes(name));
  const [rt, started] = [beside('.rt'), beside('.started')];
  return {
    ...asPair(stimuliOf(columns)),
    rating,
    // A trial without a response may leave its keys empty, but it still started.
    rows: [{ column: started.length === rating.length ? started : rating }],
    ...(rt.length > 0 && { rt }),
    rtUnit: 's',
    attributes: table.header.filter(
      (name) => !/\.|^(this[A-Z]|column \d|frameRate|psychopyVersion|expStart|notes)/.test(name),
    ),
  };
}

function jsPsych(all: Columns, given: TrialMapping, notes: string[]): TrialMapping {
  const { header } = all.table;
  const [type, stimulus, task] = ['trial_type', 'stimulus', 'task'].map((name) => findColumn(header, name));
  const [rating] = ['response', 'button_pressed', 'key_press'].filter(
    (name) => findColumn(header, name) >= 0,
  );
  const named = ['probe', 'pair'].map((name) => findColumn(header, name)).find((column) => column >= 0);
  const showsPair = (row: number): boolean =>
    named === undefined
      ? stimulus >= 0 && /\.(jpe?g|png|bmp|tiff?|webp|gif)\b/i.test(all.cell(row, stimulus))
      : all.cell(row, named) !== '';
  const response = findColumn(header, rating ?? '');
  const answered = all.keeping(
    (row) => showsPair(row) && (response < 0 || !/^(null)?$/.test(all.cell(row, response))),
  );
  const types = type < 0 ? [] : answered.labels(type).names;
  const rows: TrialMapping['rows'] = types.length > 0 ? [{ column: header[type], is: types }] : [];
  if (named !== undefined) rows.push({ column: header[named] });
  const shown = all.filtered(rows);
  const otherScreens =
    named !== undefined || stimulus < 0
      ? []
      : shown.labels(stimulus).names.filter((name) => !/\.(jpe?g|png|bmp|tiff?|webp|gif)\b/i.test(name));
  if (otherScreens.length > 0 && answered.count > 0)
    rows.push({ column: header[stimulus], isNot: otherScreens });
  const practice = task < 0 ? [] : shown.labels(task).names.filter((name) => /practi[cs]e/i.test(name));
  if (practice.length > 0) rows.push({ column: header[task], isNot: practice });
  if (practice.length > 0 && !given.rows) notes.push(`left out the trials of the task ${quoted(practice)}.`);
  const isListed =
    stimulus >= 0 &&
    answered.count > 0 &&
    answered.labels(stimulus).names.every((cell) => itemsOf(cell).length === 2);
  const photos = stimuliOf(answered);
  const has = (name: string): boolean => findColumn(header, name) >= 0;
  return {
    ...(isListed
      ? { probe: header[stimulus], target: header[stimulus] }
      : photos.target
        ? photos
        : stimulus >= 0 && { pair: header[stimulus] }),
    ...(rating && { rating }),
    ...(has('rt') && { rt: 'rt' }),
    ...(has('answer') &&
      types.some((name) => name.startsWith('same-different')) && { truth: { column: 'answer' } }),
    rows,
    attributes: header.filter(
      (name) =>
        !/^(success|timeout|failed_\w+|trial_index|time_elapsed|internal_node_id|plugin_version|stimulus)$/.test(
          name,
        ),
    ),
  };
}

export const presets = { psychopy: psychoPy, jspsych: jsPsych };
