import type { Attribute } from './attributes';
import type { Ratings } from './ratings';

export interface TrialGroup<Name = string> {
  name: Name;
  /** Row numbers in `trials`. */
  rows: Int32Array;
}

export const NOT_GIVEN = '(not given)';
const collator = new Intl.Collator('en', { numeric: true });

/** Puts P2 before P10, and never calls two different names equal. */
export function byName(a: string, b: string): number {
  return collator.compare(a, b) || (a < b ? -1 : a > b ? 1 : 0);
}

export function allTrials({ trials }: Ratings): Int32Array {
  return trials.pair.map((_, row) => row);
}

export function answered({ trials }: Ratings, rows: Int32Array): Int32Array {
  return rows.filter((row) => !Number.isNaN(trials.rating[row]));
}

/** The rows with each name, in order of name. */
export function groupRows(rows: Int32Array, nameOf: (row: number) => string): TrialGroup[] {
  const groups = new Map<string, number[]>();
  for (const row of rows) {
    const name = nameOf(row);
    const members = groups.get(name);
    if (members) members.push(row);
    else groups.set(name, [row]);
  }
  return [...groups]
    .sort(([a], [b]) => byName(a, b))
    .map(([name, members]) => ({ name, rows: Int32Array.from(members) }));
}

export function splitByParticipant({ participants, trials }: Ratings, rows: Int32Array): TrialGroup[] {
  return groupRows(rows, (row) => participants.names[trials.participant[row]]);
}

/** Trials without a value form a group of their own. */
export function splitBy(attribute: Attribute, rows: Int32Array): TrialGroup[] {
  return groupRows(rows, (row) => attribute.valueAt(row) ?? NOT_GIVEN);
}
