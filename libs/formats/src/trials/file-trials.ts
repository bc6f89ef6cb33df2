import type { Labels, TrialTable } from '../data';
import type { ColumnChoice, TrialMapping } from '../options';
import { agreedTruth, pairKeys } from '../scores/pair-checks';
import { stemOf } from '../tables/bytes';
import { attributesOf, type Columns, indicesOf, readColumns } from '../tables/columns';
import { chosenColumns, findColumn, missingColumn } from '../tables/header';
import { Dictionary, labelAt, labelsAt, recoded, rowsWhere } from '../tables/labels';
import { limits, refuseAbove } from '../tables/limits';
import type { Table } from '../tables/open-table';
import { mappedColumns, wideColumns } from './complete-mapping';
import { itemsOf } from './list-cells';
import { numbersIn, ratingsIn } from './ratings';
import { trialsAt } from './trial-columns';

function filled(columns: Columns, choice: ColumnChoice): Labels {
  const chosen = chosenColumns(columns.table, choice);
  const labels = columns.merged(chosen);
  const empty = labels.codes.indexOf(-1);
  if (empty >= 0)
    throw columns.error(
      empty,
      chosen[0],
      'the cell is empty',
      "Fill it in, or choose which rows are trials in the mapping's rows.",
    );
  return labels;
}

function pairNames(columns: Columns, mapping: TrialMapping): Pick<TrialTable, 'pair' | 'probe' | 'target'> {
  const pair = mapping.pair && { pair: filled(columns, mapping.pair) };
  if (!mapping.probe || !mapping.target) {
    if (pair || mapping.wide?.columnPer === 'pair') return pair || {};
    throw missingColumn(
      columns.table,
      'column that names the pair',
      'Call it pair, or give probe and target; or name the columns in a mapping (--mapping).',
    );
  }
  const side = (choice: ColumnChoice, index: number): Labels => {
    const { names, codes } = pair
      ? columns.merged(chosenColumns(columns.table, choice))
      : filled(columns, choice);
    if (String(mapping.probe) !== String(mapping.target)) return { names, codes };
    const odd = names.findIndex((name) => itemsOf(name).length !== 2);
    if (odd >= 0)
      throw columns.error(
        codes.indexOf(odd),
        chosenColumns(columns.table, choice)[0],
        'it is not a list of two photos',
        'Name one column for the probe and another for the target.',
      );
    return recoded({ names: names.map((name) => itemsOf(name)[index]), codes });
  };
  return { ...pair, probe: side(mapping.probe, 0), target: side(mapping.target, 1) };
}

function truthAndIdentities(
  columns: Columns,
  { truth, probeIdentity, targetIdentity }: TrialMapping,
): Pick<TrialTable, 'same' | 'probeIdentity' | 'targetIdentity'> {
  const shared = (choices: ColumnChoice[]): Labels[] => {
    const dictionary = new Dictionary();
    return choices.map((choice) => recoded(columns.merged(chosenColumns(columns.table, choice)), dictionary));
  };
  const [probes, targets] = probeIdentity && targetIdentity ? shared([probeIdentity, targetIdentity]) : [];
  if (!truth && !probes) return {};
  const chosen = truth && 'column' in truth ? chosenColumns(columns.table, truth.column) : [];
  const stated =
    truth &&
    ('column' in truth
      ? columns.truth(chosen, truth.value)
      : agreedTruth(columns, -1, undefined, ...shared(truth.equal)));
  return {
    same: agreedTruth(columns, chosen[0], stated, probes, targets),
    ...(probes && { probeIdentity: probes, targetIdentity: targets }),
  };
}

function participantsOf(
  columns: Columns,
  mapping: TrialMapping,
  pairs: Pick<TrialTable, 'pair' | 'probe' | 'target'>,
  isOnlyFile: boolean,
): Labels {
  const { table, count } = columns;
  const isBlank =
    mapping.preset !== 'plain' &&
    mapping.participant &&
    columns.merged(chosenColumns(table, mapping.participant)).names.length === 0;
  if (mapping.participant && !mapping.participantFromFileName && !isBlank)
    return filled(columns, mapping.participant);
  const mayBeSeveral =
    isOnlyFile && mapping.preset === 'plain' && !mapping.participantFromFileName && !mapping.wide;
  if (mayBeSeveral && new Set(pairKeys(pairs)).size < count)
    throw missingColumn(
      table,
      'column of participants',
      "Call it participant or name it in a mapping; or, if the file is one person's, set participantFromFileName.",
    );
  return { names: [stemOf(table.file)], codes: new Int32Array(count) };
}

/** A filled cell is a trial; an empty one is a pair that the participant was not shown. */
function unfolded(
  columns: Columns,
  byRow: TrialTable,
  ratingColumns: number[],
  mapping: TrialMapping,
): TrialTable {
  const { table, count } = columns;
  if (ratingColumns.length === 0)
    throw missingColumn(table, 'columns of ratings', "List them in the mapping's wide.columns.");
  refuseAbove(table.file, count * ratingColumns.length, limits.trials, 'ratings');
  columns.refuseTotals(0);
  const ratings = ratingColumns.map((column) => ratingsIn(columns, [column], mapping));
  const cells = rowsWhere(
    count * ratingColumns.length,
    (cell) => columns.labels(ratingColumns[Math.floor(cell / count)]).codes[cell % count] >= 0,
  );
  const names = ratingColumns.map((column) => table.header[column]);
  const across = recoded(
    labelsAt(
      { names, codes: Int32Array.from(names.keys()) },
      cells.map((cell) => cell / count),
    ),
  );
  return {
    ...trialsAt(
      byRow,
      cells.map((cell) => cell % count),
    ),
    [mapping.wide?.columnPer ?? 'pair']: across,
    rating: new Float64Array(cells).map((cell) => ratings[Math.floor(cell / count)][cell % count]),
  };
}

/** Which of the merged response columns each trial filled. */
function blocksOf(columns: Columns, ratingColumns: number[]): Labels {
  const codes = new Int32Array(columns.count).map((_, row) =>
    ratingColumns.findIndex((column) => labelAt(columns.labels(column), row) !== ''),
  );
  return { names: ratingColumns.map((column) => columns.table.header[column]), codes };
}

export async function trialsIn(
  table: Table,
  mapping: TrialMapping,
  isOnlyFile: boolean,
): Promise<TrialTable> {
  if (!mapping.rating && !mapping.wide)
    throw missingColumn(table, 'column of ratings', 'Call it rating, or name it in a mapping (--mapping).');
  const used = mappedColumns(table, mapping);
  const columns = (await readColumns(table, { labels: indicesOf(table), numbers: [] })).filtered(
    mapping.rows,
  );
  const { count } = columns;
  const ratingColumns = mapping.wide
    ? wideColumns(table, mapping)
    : chosenColumns(table, mapping.rating ?? []);
  const kept =
    mapping.attributes?.map((name) => findColumn(table.header, name)).filter((column) => column >= 0) ??
    indicesOf(table);
  const attributes = attributesOf(
    columns,
    kept.filter((column) => !used.includes(column) && !ratingColumns.includes(column)),
  );
  const pairs = pairNames(columns, mapping);
  const numbers = (choice: ColumnChoice, unit?: string): Float64Array =>
    numbersIn(columns, chosenColumns(table, choice), unit === 's' ? 1000 : 1);
  const trials: TrialTable = {
    count,
    participant: participantsOf(columns, mapping, pairs, isOnlyFile),
    ...pairs,
    ...truthAndIdentities(columns, mapping),
    rating: mapping.wide ? new Float64Array(count) : ratingsIn(columns, ratingColumns, mapping),
    ...(mapping.trial && { trial: numbers(mapping.trial) }),
    // An infinite time is some programs' mark for no response.
    ...(mapping.rt && {
      rtMs: numbers(mapping.rt, mapping.rtUnit).map((ms) => (Number.isFinite(ms) ? ms : NaN)),
    }),
    ...(mapping.exposure && { exposureMs: numbers(mapping.exposure, mapping.exposureUnit) }),
    attributes,
  };
  if (mapping.wide) return unfolded(columns, trials, ratingColumns, mapping);
  if (ratingColumns.length > 1)
    trials.attributes = { block: blocksOf(columns, ratingColumns), ...attributes };
  if (mapping.preset !== 'plain') {
    // Experiment software logs trials in the order shown.
    const seen = new Int32Array(trials.participant.names.length);
    trials.trial ??= new Float64Array(trials.participant.codes).map((participant) => ++seen[participant]);
  }
  return trials;
}
