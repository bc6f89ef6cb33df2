import type { Labels } from '../data';

/** Gives each distinct text a code, in order of appearance. */
export class Dictionary {
  readonly names: string[] = [];
  private readonly codes = new Map<string, number>();

  codeOf(name: string): number {
    if (name === '') return -1;
    let code = this.codes.get(name);
    if (code === undefined) this.codes.set(name, (code = this.names.push(name) - 1));
    return code;
  }
}

export function labelsOf(texts: readonly string[]): Labels {
  const dictionary = new Dictionary();
  return { codes: Int32Array.from(texts, (text) => dictionary.codeOf(text)), names: dictionary.names };
}

export function labelAt({ names, codes }: Labels, row: number): string {
  return codes[row] < 0 ? '' : names[codes[row]];
}

export function textsOf(labels: Labels): string[] {
  return Array.from(labels.codes, (_, row) => labelAt(labels, row));
}

/** The same column in the codes of `dictionary`, which other columns may share. */
export function recoded({ names, codes }: Labels, dictionary = new Dictionary()): Labels {
  const lookup = Int32Array.from(names, (name) => dictionary.codeOf(name));
  if (lookup.every((code, index) => code === index)) return { names: dictionary.names, codes };
  const result = new Int32Array(codes.length);
  for (let row = 0; row < codes.length; row++) result[row] = codes[row] < 0 ? -1 : lookup[codes[row]];
  return { names: dictionary.names, codes: result };
}

/** Some rows of a column, without the names that they do not use. */
export function labelsAt({ names, codes }: Labels, rows: Int32Array): Labels {
  const lookup = new Int32Array(names.length).fill(-1);
  const used: string[] = [];
  const picked = rows.map((row) => {
    const code = codes[row];
    if (code < 0) return -1;
    if (lookup[code] < 0) lookup[code] = used.push(names[code]) - 1;
    return lookup[code];
  });
  return { names: used, codes: picked };
}

export function rowsWhere(count: number, keep: (row: number) => boolean): Int32Array {
  const rows = new Int32Array(count);
  let kept = 0;
  for (let row = 0; row < count; row++) if (keep(row)) rows[kept++] = row;
  return rows.subarray(0, kept);
}
