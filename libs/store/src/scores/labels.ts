import type { Labels } from '@likeness/formats/data';

/** Columns that share one list of names. */
export function labelColumns(...columns: (string | null | undefined)[][]): Labels[] {
  const names: string[] = [];
  const codes = new Map<string, number>();
  const codeOf = (text?: string | null): number =>
    text ? codes.getOrInsertComputed(text, () => names.push(text) - 1) : -1;
  return columns.map((texts) => ({ names, codes: new Int32Array(texts.map(codeOf)) }));
}

export function textAt(labels: Labels | undefined, row: number): string | null {
  return labels?.names[labels.codes[row]] ?? null;
}
