import type { Transaction } from '../database';
import { nameFinder, type NameFinder } from './name-finder';

export interface NamedPhoto {
  id: string;
  name: string;
  identity: string | null;
  /** Null for a photo that is known by name only. */
  fileId: string | null;
}

/** Reads every photo's name, so make one for a whole table. */
export async function photoFinder(db: Transaction, projectId: string): Promise<NameFinder<NamedPhoto>> {
  const [{ photos }] = await db.$queryRaw<{ photos: NamedPhoto[] | null }[]>`
    SELECT json_agg(named) AS photos FROM (
      SELECT photo.id, photo.name, person.name AS identity, "fileId"
      FROM "Photo" photo LEFT JOIN "Identity" person ON person.id = "identityId"
      WHERE photo."projectId" = ${projectId}) named`;
  return nameFinder(photos ?? []);
}
