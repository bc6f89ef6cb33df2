import type { Labels, Pairs } from '@likeness/formats/data';
import { DataError } from '@likeness/stats/errors';
import type { AvailableAttribute } from './types';

export type Side = 'probe' | 'target';

/** Attribute names are compared as loosely as header names are. */
function comparable(name: string): string {
  return name.trim().toLowerCase().replaceAll(' ', '_');
}

/** "Expert", "expert" and "expert." are one value. */
export function valueKey(value: string): string {
  return value.normalize('NFKC').toLowerCase().replace(/\.$/, '');
}

/** One spelling of each value, in order. */
function distinctValues(values: string[]): string[] {
  return [...new Map(values.toSorted().map((value) => [valueKey(value), value])).values()].sort();
}

function find(attributes: Record<string, Labels> | undefined, name: string): Labels | undefined {
  const entries = Object.entries(attributes ?? {});
  return (entries.find(([key]) => key === name) ??
    entries.find(([key]) => comparable(key) === comparable(name)))?.[1];
}

export function pairAttribute(pairs: Pairs, name: string): Labels | undefined {
  return pairs.layout === 'list' ? find(pairs.attributes, name) : undefined;
}

/** A value per row or column of a matrix, or per pair of a list, where the column is `probe_sex` or `target_sex`. */
export function photoAttribute(pairs: Pairs, name: string, side: Side): Labels {
  const labels =
    pairs.layout === 'list'
      ? find(pairs.attributes, `${side}_${name}`)
      : find(pairs[`${side}s`]?.attributes, name);
  if (labels) return labels;
  const known = listAttributes(pairs).map((attribute) => attribute.name);
  throw new DataError(
    `The scores have no attribute "${name}" for the ${side} photos.`,
    known.length > 0
      ? `The attributes are: ${known.join(', ')}.`
      : 'Add it as a column of the pairs or photos.',
  );
}

export function labelAt(labels: Labels | undefined, row: number): string | null {
  return labels?.names[labels.codes[row]] ?? null;
}

/** Every column of attributes, with the side whose photos it describes, if any. */
export function attributeColumns(pairs: Pairs): { name: string; side: Side | null; labels: Labels }[] {
  if (pairs.layout === 'matrix') {
    return (['probe', 'target'] as const).flatMap((side) =>
      Object.entries(pairs[`${side}s`]?.attributes ?? {}).map(([name, labels]) => ({ name, side, labels })),
    );
  }
  return Object.entries(pairs.attributes).map(([column, labels]) => {
    const [, side, name] = /^(probe|target)[_ ](.+)$/i.exec(column) ?? [];
    return name ? { name, side: side.toLowerCase() as Side, labels } : { name: column, side: null, labels };
  });
}

/** What a filter or a breakdown can use, by name. */
export function listAttributes(pairs: Pairs): AvailableAttribute[] {
  const found = new Map<string, AvailableAttribute>();
  for (const { name, side, labels } of attributeColumns(pairs)) {
    const of = side ? 'photo' : 'pair';
    const key = `${comparable(name)} ${of}`;
    found.set(key, {
      name,
      of,
      values: distinctValues(labels.names.concat(found.get(key)?.values ?? [])),
    });
  }
  return [...found].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, attribute]) => attribute);
}

/** Both sides' codes for one attribute, against one sorted list of values. A pair's own attribute serves as both. */
export function sidesOf(pairs: Pairs, name: string): { values: string[] } & Record<Side, Int32Array> {
  const own = pairAttribute(pairs, name);
  const probe = own ?? photoAttribute(pairs, name, 'probe');
  const target = own ?? photoAttribute(pairs, name, 'target');
  const values = distinctValues(probe.names.concat(target.names));
  const codeOf = new Map(values.map((value, code) => [valueKey(value), code]));
  const recode = ({ names, codes }: Labels): Int32Array => {
    const shared = names.map((value) => codeOf.get(valueKey(value)) ?? -1);
    return codes.map((code) => (code < 0 ? -1 : shared[code]));
  };
  return { values, probe: recode(probe), target: recode(target) };
}
