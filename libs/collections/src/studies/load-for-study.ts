import { needsEmbeddings, type Collection, type MatcherKind } from '@likeness/faces/matchers';
import { usablePhotos } from '@likeness/store/photos';
import { loadAlignedCollection, loadCollection, type ProjectStore } from '../photos';

export interface StudyLoading {
  aligned: boolean;
  matcher?: MatcherKind;
  /** Whether the matcher is shown averages. */
  averages?: boolean;
  onProgress?: (fraction: number) => void;
}

/** All the photos that a study may use, and the people none of whose photos it can. */
export async function loadForStudy(
  context: ProjectStore,
  { aligned, matcher = 'pca', averages = true, onProgress }: StudyLoading,
): Promise<Collection> {
  const { store, projectId } = context;
  const collection = aligned
    ? await loadAlignedCollection(context, onProgress)
    : await loadCollection(context, await usablePhotos(store.db, projectId), {
        embeddings: needsEmbeddings(matcher),
        portraits: averages && matcher === 'embedding',
        onProgress,
      });
  const present = new Set(collection.photos.map(({ identity }) => identity));
  const pictured = await store.db.identity.findMany({
    where: { projectId, photos: { some: { fileId: { not: null } } } },
    select: { name: true },
  });
  return { ...collection, absent: pictured.map(({ name }) => name).filter((name) => !present.has(name)) };
}

/** A few photos, at the size for people to see. */
export async function loadForDrawing(
  context: ProjectStore,
  photoIds: string[],
  aligned: boolean,
): Promise<Collection> {
  if (aligned) return loadAlignedCollection(context, undefined, photoIds);
  const photos = await usablePhotos(context.store.db, context.projectId, { photoIds });
  return loadCollection(context, photos, { portraits: true });
}
