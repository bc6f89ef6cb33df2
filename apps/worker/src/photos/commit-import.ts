import { randomUUID } from 'node:crypto';
import type { CollectedPhoto, DescribedPerson } from '@likeness/formats/data';
import { queueAverages } from '@likeness/store/averages';
import type { Transaction } from '@likeness/store/database';
import {
  findLandmarksRun,
  type ImportPhotosParameters,
  type ImportPhotosResult,
} from '@likeness/store/run-kinds';
import { queueRun, runOf } from '@likeness/store/runs';
import type { JobContext } from '../job';
import { heldPhotos } from './held-photos';
import { matchPhotos } from './match-photos';
import { saveImportedLandmarks } from './save-imported-landmarks';
import { savePeople } from './save-people';
import { savePhotos } from './save-photos';
import type { StoredPhoto } from './store-originals';

interface ReadImport {
  photos: StoredPhoto[];
  /** What its files say of photos that it does not bring. */
  otherPhotos: CollectedPhoto[];
  people: DescribedPerson[];
  peopleInScores: string[];
}

/** Only here, with other imports held off, is it certain what is new. */
export async function commitImport(
  { store, projectId }: JobContext,
  tx: Transaction,
  read: ReadImport,
  { person, detect }: ImportPhotosParameters,
): Promise<ImportPhotosResult> {
  await tx.$executeRaw`SELECT FROM "Project" WHERE id = ${projectId} FOR NO KEY UPDATE`;
  const held = await heldPhotos(tx, projectId);
  const { entries: brought, problems } = matchPhotos(read.photos, held, person);
  const heldByName = new Map(held.map((row) => [row.name, row]));
  const broughtNames = new Set(brought.map(({ name }) => name));
  const others = read.otherPhotos.flatMap((photo) => {
    const { name } = photo;
    const row = heldByName.get(name);
    const deletedMeanwhile = !row && photo.width > 0;
    if (deletedMeanwhile || broughtNames.has(name)) return [];
    return { id: row?.id ?? randomUUID(), name, person: photo.person, photo, held: row };
  });
  const entries = [...brought, ...others];

  const needed = entries.flatMap((entry) => entry.person ?? []);
  const people = await savePeople(tx, projectId, needed, read.people, read.peopleInScores);
  await savePhotos(tx, projectId, entries, people.idOf);
  const landmarksAdded = await saveImportedLandmarks(tx, entries);

  const added = brought.filter((entry) => !entry.held?.fileId);
  const photoIds = added.flatMap(({ id, photo }) => (photo.landmarks ? [] : id));
  if (detect && photoIds.length > 0) {
    await queueRun(store, tx, projectId, runOf(findLandmarksRun, { photoIds, replace: false }));
  }
  await queueAverages(store, tx, projectId);
  const files = new Set(held.flatMap(({ fileId }) => fileId ?? []));
  const filesBefore = files.size;
  for (const { photo } of added) files.add(photo.fileId as string);
  return {
    photosAdded: added.length,
    photosHeld: brought.length - added.length,
    peopleAdded: people.added,
    landmarksAdded,
    described:
      people.described + entries.filter(({ photo }) => Object.keys(photo.attributes).length > 0).length,
    copies: added.length - (files.size - filesBefore),
    problems: [...problems, ...people.problems],
  };
}
