import type { DescribedPerson, InputFile } from '../data';
import { FormatError } from '../errors';
import { landmarksInTable, photoColumn } from '../landmarks/landmark-table';
import { findColumn, readTable } from '../tables';
import { attachLandmarks, type PointFrame, readingLandmarks } from './attach-landmarks';
import type { PhotoFinder } from './photo-finder';

const PERSON_COLUMNS = ['person', 'identity', 'subject', 'person_id', 'subject_id', 'face_id', 'name'];

/** Attributes by person, under the name in lower case. */
export type PeopleAttributes = Map<string, DescribedPerson>;

/** Takes landmarks, or people and attributes, from a table. Returns the names that match no photo. */
export async function applyTable(
  file: InputFile,
  findPhoto: PhotoFinder,
  people: PeopleAttributes,
  frame: PointFrame,
): Promise<string[]> {
  const table = await readTable(file);
  const faces = await readingLandmarks(() => landmarksInTable(table));
  if (faces) return attachLandmarks(faces, file.name, findPhoto, frame);
  const [photoAt, personAt] = [photoColumn(table), findColumn(table.header, ...PERSON_COLUMNS)];
  if (photoAt < 0 && personAt < 0) {
    throw new FormatError(
      { file: file.name },
      'it has no column "photo" or "person", so it was not used.',
      'Add one if the table describes these photos.',
    );
  }
  // Every row is checked before any is applied, so that a table is used whole or not at all.
  const personOf = new Map<object, string>();
  const rows = table.rows.map((cells, row) => {
    const place = { file: file.name, row: table.rowNumbers[row] };
    const [reference, person] = [cells[photoAt], cells[personAt]?.normalize()];
    const photo = reference ? findPhoto(reference, place, person) : undefined;
    if (photo && person) {
      if ((personOf.get(photo) ?? person) !== person) {
        throw new FormatError(place, `${photo.name} is given to two people.`, 'List each photo once.');
      }
      personOf.set(photo, person);
    }
    const attributes = Object.fromEntries(
      table.header.flatMap((name, at) =>
        at !== photoAt && at !== personAt && cells[at] ? [[name, cells[at]]] : [],
      ),
    );
    return { reference, photo, person, attributes };
  });
  for (const { reference, photo, person, attributes } of rows) {
    if (photo)
      Object.assign(photo, {
        person: person || photo.person,
        attributes: { ...photo.attributes, ...attributes },
      });
    else if (person && !reference)
      people.set(person.toLowerCase(), {
        name: person,
        file: file.name,
        attributes: { ...people.get(person.toLowerCase())?.attributes, ...attributes },
      });
  }
  return rows.flatMap(({ reference, photo }) => (reference && !photo ? [reference] : []));
}
