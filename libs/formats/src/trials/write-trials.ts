import type { Labels, TrialTable } from '../data';
import {
  attributeColumns,
  csvChunks,
  labelWriter,
  type NamedColumn,
  numberWriter,
} from '../tables/write-columns';

/** A plain table of trials. `extraColumns` hold a value for each trial, such as an algorithm's score of its pair. */
export function trialTableCsv(
  trials: TrialTable,
  extraColumns: Record<string, Labels | ArrayLike<number>> = {},
): Iterable<string> {
  const { same } = trials;
  const columns: NamedColumn[] = [
    ['participant', labelWriter(trials.participant)],
    ['pair', labelWriter(trials.pair)],
    ['probe', labelWriter(trials.probe)],
    ['target', labelWriter(trials.target)],
    ['probe_identity', labelWriter(trials.probeIdentity)],
    ['target_identity', labelWriter(trials.targetIdentity)],
    ['same', same && ((row) => (same[row] < 0 ? '' : String(same[row])))],
    ['rating', numberWriter(trials.rating)],
    ['trial', numberWriter(trials.trial)],
    ['rt_ms', numberWriter(trials.rtMs)],
    ['exposure_ms', numberWriter(trials.exposureMs)],
    ...attributeColumns(trials.attributes),
    ...Object.entries(extraColumns).map(([name, column]): NamedColumn => [
      name,
      'codes' in column ? labelWriter(column) : numberWriter(column),
    ]),
  ];
  return csvChunks(columns, trials.count);
}
