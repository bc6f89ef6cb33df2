import type { InputFile } from '../data';
import type { TrialMapping } from '../options';
import { isAboutThePair } from '../scores/score-columns';
import { storedForm } from '../tables/bytes';
import { cellIs, quoted } from '../tables/cells';
import { type Columns, indicesOf, readColumns } from '../tables/columns';
import { chosenColumns, findColumn, usualNames } from '../tables/header';
import { labelAt } from '../tables/labels';
import { isMostlyNumbers, sampleOf } from '../tables/numbers';
import { firstPart, openTable, type Table } from '../tables/open-table';
import { presetOf, presets } from './presets';

const usual = {
  participant: [
    'participant',
    'participant_id',
    'subject',
    'subject_id',
    'subject_nr',
    'subj',
    'rater',
    'observer',
    'prolific_pid',
    'worker_id',
  ],
  pair: usualNames.pair,
  probe: usualNames.probe,
  target: usualNames.target,
  probeIdentity: usualNames.probeIdentity,
  targetIdentity: usualNames.targetIdentity,
  rating: ['rating', 'response', 'this_response', 'judgement', 'judgment'],
  trial: ['trial', 'trial_number'],
  rt: ['rt_ms'],
  exposure: ['exposure_ms'],
} as const;

const columnFields = Object.keys(usual) as (keyof typeof usual)[];

/** The columns to which a mapping gives a use. */
export function mappedColumns(table: Table, mapping: TrialMapping): number[] {
  const { truth } = mapping;
  const choices = [
    ...columnFields.map((field) => mapping[field]),
    truth && 'column' in truth ? truth.column : undefined,
  ];
  return choices.flatMap((choice) => (choice ? chosenColumns(table, choice) : []));
}

function plainMapping(table: Table): TrialMapping {
  const mapping: TrialMapping = {};
  for (const field of columnFields) {
    const column = findColumn(table.header, ...usual[field]);
    if (column >= 0 && (field !== 'trial' || isMostlyNumbers(sampleOf(table, column))))
      mapping[field] = table.header[column];
  }
  const truth = table.header[findColumn(table.header, ...usualNames.truth)];
  return truth ? { ...mapping, truth: { column: truth } } : mapping;
}

export function wideColumns(table: Table, mapping: TrialMapping): number[] {
  if (mapping.wide?.columns) return chosenColumns(table, mapping.wide.columns);
  const used = mappedColumns(table, mapping);
  const labels = Object.keys(mapping.ratingValues ?? {});
  return indicesOf(table).filter((column) => {
    const [name, cells] = [table.header[column], sampleOf(table, column)];
    const describes =
      !/\d/.test(name) &&
      (isAboutThePair(table, column) || /^(total|sum|mean|average|accuracy|score|duration)$/i.test(name));
    const holdsRatings =
      isMostlyNumbers(cells) ||
      cells.every((cell) => cell === '') ||
      cells.some((cell) => labels.some((label) => cellIs(cell, label)));
    return (
      holdsRatings &&
      !describes &&
      name !== 'column 1' &&
      !used.includes(column) &&
      !mapping.attributes?.includes(name)
    );
  });
}

function withWideLayout(table: Table, mapping: TrialMapping, notes: string[]): TrialMapping {
  const namesPairs = mapping.pair ?? mapping.probe;
  if (!mapping.wide) {
    if (mapping.rating || !namesPairs === !mapping.participant || wideColumns(table, mapping).length < 2)
      return mapping;
    const columnPer = namesPairs ? 'participant' : 'pair';
    notes.push(
      `took each of ${quoted(wideColumns(table, mapping).map((column) => table.header[column]))} for the ratings of one ${columnPer}.`,
    );
    return { ...mapping, wide: { columnPer } };
  }
  const first = table.header[0];
  return mapping.wide.columnPer === 'pair'
    ? { participant: first, ...mapping }
    : namesPairs
      ? mapping
      : { pair: first, ...mapping };
}

/** Where about half of the trials show one photo twice, those are the match pairs. */
function truthFromNames(all: Columns, { probe, target, rows }: TrialMapping, notes: string[]): TrialMapping {
  if (!probe || !target || probe === target) return {};
  const columns = all.filtered(rows);
  const [probes, targets] = [probe, target].map((choice) =>
    columns.merged(chosenColumns(columns.table, choice)),
  );
  const share =
    columns.keeping((row) => labelAt(probes, row) === labelAt(targets, row)).count / columns.count;
  if (!(share >= 0.3 && share <= 0.7)) return {};
  notes.push('took the trials that show one photo twice for the match pairs.');
  return { truth: { equal: [probe, target] } };
}

/** Later mappings win, and one that names the pairs or the participant names them wholly. */
function overlaid(...mappings: TrialMapping[]): TrialMapping {
  return mappings.reduce((below, mapping) => {
    const above: TrialMapping = Object.fromEntries(
      Object.entries(mapping).filter(([, value]) => value !== undefined),
    );
    const { participant, ...rest } = below;
    return { ...(above.participantFromFileName ? rest : { participant, ...rest }), ...above };
  });
}

export async function largestOf(files: readonly InputFile[]): Promise<InputFile> {
  const sizes: number[] = [];
  for (const file of files) sizes.push((await storedForm(file)).size);
  return files[sizes.indexOf(Math.max(...sizes))];
}

/** Fills in what a mapping leaves out. One file decides for all, so that a participant who left early is read like the rest. */
export async function completeMapping(
  file: InputFile,
  given: TrialMapping,
): Promise<{ mapping: TrialMapping; warnings: string[] }> {
  const table = await openTable(file, given.table ?? {}, 'has-header');
  const preset = given.preset ?? presetOf(table.header);
  const notes: string[] = [];
  const plain = plainMapping(table);
  let mapping = overlaid(plain, given, { preset });
  if (preset === 'plain') mapping = withWideLayout(table, mapping, notes);
  else {
    const columns = await readColumns(firstPart(table), { labels: indicesOf(table), numbers: [] });
    const { pair, probe, target, ...implied } = presets[preset](columns, given, notes);
    const { trial: _trial, rating: _rating, ...named } = plain;
    mapping = overlaid(
      mapping.pair || (mapping.probe && mapping.target) ? {} : { pair, probe, target },
      implied,
      named,
      given,
      { preset },
    );
    if (!mapping.truth && !mapping.probeIdentity)
      mapping = { ...mapping, ...truthFromNames(columns, mapping, notes) };
  }
  return { mapping, warnings: notes.map((note) => `${file.name}: ${note}`) };
}
