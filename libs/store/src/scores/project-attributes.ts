import type { Labels, PairList, Pairs, PhotoList } from '@likeness/formats/data';
import type { Transaction } from '../database';
import type { Store } from '../open';
import { nameFinder } from '../photos/name-finder';
import { hashOf } from '../runs/hash-of';
import { labelColumns, textAt } from './labels';

type Attributes = Record<string, string>;
type Describe = (photo: string | null, identity: string | null) => Attributes | undefined;

const described = `
  SELECT NULL AS photo, name AS identity, attributes FROM "Identity" WHERE "projectId" = $1 AND attributes <> '{}'
  UNION ALL
  SELECT photo.name, person.name, coalesce(person.attributes, '{}') || photo.attributes
  FROM "Photo" photo LEFT JOIN "Identity" person ON person.id = photo."identityId"
  WHERE photo."projectId" = $1`;

/** For the `inputs` of a run that calls `withProjectAttributes`. */
export async function projectAttributesHash(db: Transaction, projectId: string): Promise<string> {
  const sums = await db.$queryRawUnsafe(
    `SELECT sum(hashtextextended(described::text, 0))::text FROM (${described}) AS described WHERE attributes <> '{}'`,
    projectId,
  );
  return hashOf(sums);
}

/** Fills in what the pairs do not say of their photos from the project's photos and people of the same names. */
export async function withProjectAttributes(
  { pool }: Store,
  projectId: string,
  pairs: Pairs,
): Promise<Pairs> {
  type Row = { photo: string | null; identity: string | null; attributes: Attributes };
  const { rows } = await pool.query<Row>(described, [projectId]);
  if (rows.every(({ attributes }) => Object.keys(attributes).length === 0)) return pairs;
  const findPhoto = nameFinder(
    rows.flatMap((row) => (row.photo === null ? [] : { ...row, name: row.photo })),
  );
  const people = new Map(rows.flatMap((row) => (row.photo === null ? [[row.identity, row]] : [])));
  // A long list names each photo many times.
  const found = new Map<string | null, Map<string | null, Row | undefined>>();
  const describe: Describe = (photo, identity) =>
    found
      .getOrInsertComputed(photo, () => new Map())
      .getOrInsertComputed(
        identity,
        () => (photo === null ? undefined : findPhoto(photo, identity)) ?? people.get(identity ?? ''),
      )?.attributes;
  if (pairs.layout === 'list') return describedList(pairs, describe);
  const [probes, targets] = [pairs.probes, pairs.targets].map(
    (list) => list && describedPhotos(list, describe),
  );
  return { ...pairs, probes, targets };
}

function describedPhotos(list: PhotoList, describe: Describe): PhotoList {
  const found = list.identities.map((identity, row) => describe(list.names?.[row] ?? null, identity));
  return { ...list, attributes: filledIn(list.attributes, '', found) };
}

function describedList(pairs: PairList, describe: Describe): PairList {
  let { attributes } = pairs;
  for (const side of ['probe', 'target'] as const) {
    const found = Array.from(pairs.same, (_, row) =>
      describe(textAt(pairs[side], row), textAt(pairs[`${side}Identity`], row)),
    );
    attributes = filledIn(attributes, `${side}_`, found);
  }
  return { ...pairs, attributes };
}

function filledIn(
  own: Record<string, Labels>,
  prefix: string,
  found: (Attributes | undefined)[],
): Record<string, Labels> {
  const columns = new Map(Object.entries(own));
  const comparable = (name: string): string => name.toLowerCase().replaceAll(' ', '_');
  for (const name of new Set([...new Set(found)].flatMap((attributes) => Object.keys(attributes ?? {})))) {
    const key =
      [...columns.keys()].find((each) => comparable(each) === comparable(prefix + name)) ?? prefix + name;
    const texts = found.map(
      (attributes, row) =>
        textAt(columns.get(key), row) ??
        (attributes && Object.hasOwn(attributes, name) ? attributes[name] : null),
    );
    columns.set(key, labelColumns(texts)[0]);
  }
  return Object.fromEntries(columns);
}
