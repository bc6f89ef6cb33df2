import type { InputFile, PhotoList } from '../data';
import { FormatError } from '../errors';
import { isNumber } from '../tables/cells';
import { attributesOf, type Columns, indicesOf, readColumns } from '../tables/columns';
import { findColumn, missingColumn, usualNames } from '../tables/header';
import { labelsAt, textsOf } from '../tables/labels';
import { sampleOf } from '../tables/numbers';
import { openTable, type Table } from '../tables/open-table';
import { kindOf } from './file-kind';
import { readNpyLabels } from './npy';

const photoNames = [
  'photo',
  'image',
  'file',
  'file_name',
  'path',
  'image_path',
  'file_path',
  'img',
  'template_id',
  'probe',
  'target',
];
const identityNames = [
  'identity',
  'person',
  'subject',
  'subject_id',
  'person_id',
  'identity_id',
  'label',
  'class',
  ...usualNames.probeIdentity,
  ...usualNames.targetIdentity,
];

export function looksLikePhoto(name: string): boolean {
  return /\.(jpe?g|png|p[gp]m|bmp|tiff?|webp|gif|heic|jp2)$/i.test(name);
}

/** Photos are usually kept in a folder per person. */
function identitiesFromPaths(file: InputFile, names: string[]): string[] {
  const identities = names.map(
    (name) => name.split(/[\\/]/).at(-2) ?? /^(.+)_\d{4}\.jpg$/.exec(name)?.[1] ?? '',
  );
  if (identities.includes('') || new Set(identities).size < 2)
    throw new FormatError(
      { file: file.name },
      'it names photos but not who is in them',
      'Give the columns photo and identity, or paths with a folder per person.',
    );
  return identities;
}

export function photoListOf(file: InputFile, labels: string[]): PhotoList {
  if (!labels.some(looksLikePhoto)) return { names: null, identities: labels, attributes: {} };
  return { names: labels, identities: identitiesFromPaths(file, labels), attributes: {} };
}

export function photoColumns(table: Table): { photo: number; identity: number } {
  const holdsPhotos =
    indicesOf(table).find((column) => table.rows.length > 0 && looksLikePhoto(table.rows[0][column])) ?? -1;
  let photo = findColumn(table.header, ...photoNames);
  let identity = findColumn(table.header, ...identityNames);
  if (photo < 0) photo = holdsPhotos;
  const vague = findColumn(table.header, 'name', 'id');
  if (vague !== photo && identity < 0) identity = vague;
  else if (vague !== identity && photo < 0) photo = vague;
  if (!table.hasHeader && table.header.length === 1) return { photo: -1, identity: 0 };
  if (!table.hasHeader && table.header.length === 2) {
    const distinct = (column: number): number => new Set(sampleOf(table, column)).size;
    if (photo < 0) photo = distinct(1) > distinct(0) ? 1 : 0;
    identity = 1 - photo;
  }
  return { photo, identity };
}

export function filledTexts(columns: Columns, column: number): string[] {
  const empty = columns.labels(column).codes.indexOf(-1);
  if (empty >= 0) throw columns.error(empty, column, 'the cell is empty', 'Fill it in, or remove the row.');
  return textsOf(columns.labels(column));
}

export function photoListIn(columns: Columns, among: number[]): PhotoList {
  const { table } = columns;
  const { photo, identity } = photoColumns(table);
  if (photo < 0 && identity < 0)
    throw missingColumn(table, 'column of identities', 'Give it the columns photo and identity.');
  const attributes = attributesOf(
    columns,
    among.filter((column) => column !== photo && column !== identity),
  );
  if (photo < 0) return { ...photoListOf(table.file, filledTexts(columns, identity)), attributes };
  const names = filledTexts(columns, photo);
  return {
    names,
    identities: identity < 0 ? identitiesFromPaths(table.file, names) : filledTexts(columns, identity),
    attributes,
  };
}

/** In a list every cell may be text, so only a known name tells a header from a first row. */
async function openList(file: InputFile): Promise<Table> {
  const table = await openTable(file);
  if (
    table.hasHeader &&
    findColumn(table.header, ...photoNames, ...identityNames, 'name', 'id') >= 0 &&
    (table.delimiter !== ' ' || table.header.length > 1)
  )
    return table;
  return openTable(file, { headerRow: 0 });
}

async function openListOrLines(file: InputFile): Promise<Table> {
  const lines = await openTable(file, { delimiter: '|', headerRow: 0 }).catch(() => undefined);
  if (!lines) return openList(file);
  const texts = sampleOf(lines, 0);
  // Spaces inside names, as in "Ada Lovelace/1.jpg", separate nothing.
  const isOneName = (line: string): boolean =>
    !/[,;\t]/.test(line) &&
    !line.split(' ').slice(0, -1).some(looksLikePhoto) &&
    !(/^\S+ +\S+$/.test(line) && looksLikePhoto(line) && !line.includes('/'));
  const hasTwoKeys = texts.every(
    (line) => /^\S*\d\S* +\S+$/.test(line) && isNumber(line.split(' ').at(-1) ?? ''),
  );
  if (lines.header.length > 1 || hasTwoKeys || !texts.every(isOneName)) return openList(file);
  const isNamed = findColumn([texts[0]], ...photoNames, ...identityNames, 'name', 'id') === 0;
  return isNamed ? openTable(file, { delimiter: '|', headerRow: lines.rowNumbers[0] }) : lines;
}

/** A sigset, an array of labels, a table of photos and identities, or a label a line. */
export async function readPhotoList(file: InputFile): Promise<PhotoList> {
  const kind = await kindOf(file);
  if (kind === 'sigset') return (await import('./sigset')).readSigset(file);
  if (kind === 'npy') return photoListOf(file, await readNpyLabels(file));
  const table = await openListOrLines(file);
  return photoListIn(await readColumns(table, { labels: indicesOf(table), numbers: [] }), indicesOf(table));
}

/** Where each of `names` stands in a list, which may give them with their folders or extensions. */
export function placesIn(list: PhotoList, file: InputFile, names: readonly string[]): Int32Array {
  const places = new Map<string, number>();
  const listed = list.names ?? list.identities;
  const ambiguous = -1;
  listed.forEach((name, place) => {
    const short = name.replace(/^.*[\\/]/, '');
    for (const form of new Set([short, short.replace(/\.\w+$/, '')]))
      places.set(form, places.has(form) ? ambiguous : place);
  });
  listed.forEach((name, place) => places.set(name, place));
  return Int32Array.from(names, (name) => {
    const place = places.get(name) ?? ambiguous;
    if (place < 0)
      throw new FormatError(
        { file: file.name },
        `it does not list the photo "${name}"`,
        'Add it, spelt as it is beside the scores.',
      );
    return place;
  });
}

export function photosAt({ names, identities, attributes }: PhotoList, places: Int32Array): PhotoList {
  return {
    names: names && Array.from(places, (place) => names[place]),
    identities: Array.from(places, (place) => identities[place]),
    attributes: Object.fromEntries(
      Object.entries(attributes).map(([name, labels]) => [name, labelsAt(labels, places)]),
    ),
  };
}
