import type { InputFile } from '../data';
import { FormatError } from '../errors';
import type { ColumnChoice } from '../options';
import { quoted } from './cells';

interface Headed {
  file: InputFile;
  header: string[];
}

/** Names match in any letter case, with spaces, hyphens or nothing for underscores. */
export function headerKey(name: string): string {
  return name
    .normalize()
    .toLowerCase()
    .replace(/[\s_()-]+/g, '');
}

/** The index of the first of `names` that the header has, or -1. */
export function findColumn(header: readonly string[], ...names: readonly string[]): number {
  const keys = header.map(headerKey);
  for (const name of names) {
    const index = header.includes(name) ? header.indexOf(name) : keys.indexOf(headerKey(name));
    if (index >= 0) return index;
  }
  return -1;
}

export function missingColumn({ file, header }: Headed, what: string, remedy: string): FormatError {
  return new FormatError(
    { file: file.name },
    `it has no ${what}; its columns are ${quoted(header, 30)}`,
    remedy,
  );
}

export function requireColumn(table: Headed, name: string): number {
  const index = findColumn(table.header, name);
  if (index < 0) throw missingColumn(table, `column "${name}"`, 'Rename the column, or name one of these.');
  if (table.header.lastIndexOf(table.header[index]) !== index)
    throw new FormatError(
      { file: table.file.name, column: name },
      'two columns have this name',
      'Rename one.',
    );
  return index;
}

function matchesPattern(name: string, pattern: string): boolean {
  const [first, ...parts] = headerKey(pattern).split('*');
  const last = parts.pop() ?? '';
  const key = headerKey(name);
  let at = first.length;
  for (const part of parts) {
    at = key.indexOf(part, at);
    if (at < 0) return false;
    at += part.length;
  }
  return key.startsWith(first) && key.slice(at).endsWith(last);
}

/** Of several columns, a file needs only one: a participant may have left before the last block. */
export function chosenColumns(table: Headed, choice: ColumnChoice): number[] {
  const names = [choice].flat();
  const found = names.flatMap((name) => {
    if (findColumn(table.header, name) >= 0) return [requireColumn(table, name)];
    if (!name.includes('*')) return [];
    return table.header.flatMap((column, index) => (matchesPattern(column, name) ? [index] : []));
  });
  return found.length > 0 ? [...new Set(found)] : [requireColumn(table, names[0])];
}

/** The header's spelling of the first of the usual names that it has. Two spellings of it leave no way to choose. */
export function usualColumnName({ file, header }: Headed, usual: readonly string[]): string | undefined {
  const name: string | undefined = header[findColumn(header, ...usual)];
  const twin = name && header.find((other) => other !== name && headerKey(other) === headerKey(name));
  if (!twin) return name;
  const problem = `the columns "${name}" and "${twin}" have the same name`;
  throw new FormatError({ file: file.name }, problem, 'Rename one, or say which to use.');
}

/** The column that the user named, or else the first that has one of the usual names, or else -1. */
export function namedOrUsual(table: Headed, named: string | undefined, usual: readonly string[]): number {
  const name = named ?? usualColumnName(table, usual);
  return name === undefined ? -1 : requireColumn(table, name);
}

/** What the columns of a pair are called, in tables of scores and of trials; the plain name is first. */
export const usualNames = {
  pair: ['pair', 'pair_id', 'pair_name'],
  probe: ['probe', 'probe_key', 'probe_template_id', 'query', 'file_x', 'img1', 'image1', 'photo1'],
  target: ['target', 'bio_ref_key', 'bio_ref_template_id', 'gallery', 'file_y', 'img2', 'image2', 'photo2'],
  probeIdentity: ['probe_identity', 'probe_subject_id', 'probe_subject', 'probe_reference_id'],
  targetIdentity: [
    'target_identity',
    'bio_ref_subject_id',
    'target_subject_id',
    'target_subject',
    'bio_ref_reference_id',
  ],
  truth: [
    'same',
    'is_same',
    'same_different',
    'same_person',
    'truth',
    'ground_truth',
    'is_match',
    'match',
    'mated',
    'genuine',
  ],
} as const;
