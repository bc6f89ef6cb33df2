import type { Labels, Pairs } from '@likeness/formats/data';
import { attributeColumns, labelAt } from '../scores';
import { columnKey } from './attributes';

/** Numbers distinct keys from 0, and remembers where each came first. A null key gets -1. */
export function numberKeys<Key>(
  count: number,
  keyAt: (row: number) => Key | null,
): { codes: Int32Array; firsts: number[] } {
  const numbers = new Map<Key, number>();
  const firsts: number[] = [];
  const codes = new Int32Array(count).map((_, row) => {
    const key = keyAt(row);
    return key === null ? -1 : numbers.getOrInsertComputed(key, () => firsts.push(row) - 1);
  });
  return { codes, firsts };
}

export function toLabels(values: (string | null)[]): Labels {
  const { codes, firsts } = numberKeys(values.length, (row) => values[row]);
  return { codes, names: firsts.map((row) => values[row] as string) };
}

export function pickLabels({ names, codes }: Labels, rows: number[]): Labels {
  return { names, codes: new Int32Array(rows.length).map((_, at) => codes[rows[at]] ?? -1) };
}

/** Each row's first value among columns of the same rows. */
export function filledIn(columns: Labels[]): Labels {
  return toLabels(
    Array.from(
      columns[0].codes,
      (_, row) => columns.map((labels) => labelAt(labels, row)).find(Boolean) ?? null,
    ),
  );
}

/** The columns of several tables of the same rows, without those that are empty. */
export function mergeColumns(tables: Map<string, Labels>[]): Map<string, Labels> {
  const names = new Set(tables.flatMap((table) => [...table.keys()]));
  const merged = [...names].map(
    (name) => [name, filledIn(tables.flatMap((table) => table.get(name) ?? []))] as const,
  );
  return new Map(merged.filter(([, labels]) => labels.names.length > 0));
}

/** The attributes of some pairs of a score table. One of both photos, such as sex, describes the pair too. */
export function scoreAttributes(pairs: Pairs, indices: number[]): Map<string, Labels> {
  const columns = new Map<string, Labels>();
  const ofPhotos = new Set<string>();
  for (const { name, side, labels } of attributeColumns(pairs)) {
    const rows = indices.map((index) => {
      if (pairs.layout === 'list') return index;
      return side === 'probe' ? Math.floor(index / pairs.columns) : index % pairs.columns;
    });
    columns.set(columnKey(side ? `${side}_${name}` : name), pickLabels(labels, rows));
    if (side) ofPhotos.add(columnKey(name));
  }
  for (const name of ofPhotos) {
    const sides = [columns.get(`probe_${name}`), columns.get(`target_${name}`)];
    if (columns.has(name) || sides.includes(undefined)) continue;
    const values = indices.map((_, pair) => [...new Set(sides.map((side) => labelAt(side, pair)))].sort());
    columns.set(name, toLabels(values.map((both) => (both.includes(null) ? null : both.join(' and ')))));
  }
  return columns;
}
