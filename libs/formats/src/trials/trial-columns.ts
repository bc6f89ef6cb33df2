import type { Labels, TrialTable } from '../data';
import { Dictionary, labelsAt, recoded } from '../tables/labels';

const labelFields = ['participant', 'pair', 'probe', 'target', 'probeIdentity', 'targetIdentity'] as const;
const numberFields = ['rating', 'trial', 'rtMs', 'exposureMs'] as const;

function withSharedIdentities(trials: TrialTable): TrialTable {
  if (!trials.probeIdentity || !trials.targetIdentity) return trials;
  const people = new Dictionary();
  return {
    ...trials,
    probeIdentity: recoded(trials.probeIdentity, people),
    targetIdentity: recoded(trials.targetIdentity, people),
  };
}

export function trialsAt(trials: TrialTable, rows: Int32Array): TrialTable {
  const attributes = Object.entries(trials.attributes).map(
    ([name, labels]) => [name, labelsAt(labels, rows)] as const,
  );
  const picked: TrialTable = { ...trials, count: rows.length, attributes: Object.fromEntries(attributes) };
  for (const field of labelFields) if (trials[field]) picked[field] = labelsAt(trials[field], rows);
  for (const field of numberFields) {
    const values = trials[field];
    if (values) picked[field] = new Float64Array(rows).map((row) => values[row]);
  }
  const { same } = trials;
  if (same) picked.same = Int8Array.from(rows, (row) => same[row]);
  return withSharedIdentities(picked);
}

/** One table after another. A column that only some have is empty in the rest. */
export function joinedTrials(parts: TrialTable[]): TrialTable {
  if (parts.length === 1) return parts[0];
  const count = parts.reduce((sum, part) => sum + part.count, 0);
  const join = <T extends Int8Array | Int32Array | Float64Array>(
    whole: T,
    pick: (part: TrialTable) => T | undefined,
  ): T => {
    let start = 0;
    for (const part of parts) {
      whole.set(pick(part) ?? [], start);
      start += part.count;
    }
    return whole;
  };
  const joinLabels = (pick: (part: TrialTable) => Labels | undefined): Labels => {
    const dictionary = new Dictionary();
    const codes = join<Int32Array>(
      new Int32Array(count).fill(-1),
      (part) => recoded(pick(part) ?? { names: [], codes: new Int32Array() }, dictionary).codes,
    );
    return { names: dictionary.names, codes };
  };
  const names = [...new Set(parts.flatMap((part) => Object.keys(part.attributes)))];
  const attributes = names.map(
    (name) =>
      [
        name,
        joinLabels((part) => (Object.hasOwn(part.attributes, name) ? part.attributes[name] : undefined)),
      ] as const,
  );
  const joined: TrialTable = { ...parts[0], count, attributes: Object.fromEntries(attributes) };
  const inAny = (field: keyof TrialTable): boolean => parts.some((part) => part[field]);
  for (const field of labelFields.filter(inAny)) joined[field] = joinLabels((part) => part[field]);
  for (const field of numberFields.filter(inAny))
    joined[field] = join<Float64Array>(new Float64Array(count).fill(NaN), (part) => part[field]);
  if (inAny('same')) joined.same = join<Int8Array>(new Int8Array(count).fill(-1), (part) => part.same);
  return withSharedIdentities(joined);
}
