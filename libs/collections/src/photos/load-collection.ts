import { loadedInTurn } from '@likeness/faces/averages';
import type { Collection, StudyPhoto } from '@likeness/faces/matchers';
import { DataError } from '@likeness/stats/errors';
import { sha256Of } from '@likeness/store/files';
import { byCommonestScheme, type UsablePhoto } from '@likeness/store/photos';
import type { ProjectStore } from './project-store';
import { templatesFor, type Templates } from './templates';
import { loadOriginal, warpOf } from './warps';

interface LoadOptions {
  /** Half a megabyte a photo, so ask only for those that will be drawn. */
  portraits?: boolean | ((photo: UsablePhoto) => boolean);
  embeddings?: boolean;
  onProgress?: (fraction: number) => void;
}

async function embeddingOf(
  context: ProjectStore,
  photo: UsablePhoto,
  templates: Templates,
): Promise<Float32Array> {
  const { embedFace } = await import('@likeness/faces/detection');
  const { image, landmarks } = await loadOriginal(context, photo, templates);
  const embedding = await embedFace(image, landmarks);
  await context.store.db.landmarks.updateMany({
    where: { photoId: photo.id, version: photo.landmarksVersion },
    data: { embedding: new Uint8Array(Float32Array.from(embedding).buffer) },
  });
  return embedding;
}

async function storedEmbeddings(
  { store }: ProjectStore,
  photos: UsablePhoto[],
): Promise<Map<string, Float32Array>> {
  const { rows } = await store.pool.query<{ photoId: string; embedding: Buffer }>(
    `SELECT "photoId", embedding FROM "Landmarks" JOIN unnest($1::text[], $2::int[]) AS wanted("photoId", version)
     USING ("photoId", version) WHERE embedding IS NOT NULL`,
    [photos.map(({ id }) => id), photos.map(({ landmarksVersion }) => landmarksVersion)],
  );
  return new Map(rows.map((row) => [row.photoId, new Float32Array(Uint8Array.from(row.embedding).buffer)]));
}

/** What a study reads, from what is stored where possible. Photos of no person, or of a rarer scheme, are left out. */
export async function loadCollection(
  context: ProjectStore,
  given: UsablePhoto[],
  { portraits = false, embeddings = false, onProgress }: LoadOptions = {},
): Promise<Collection> {
  const { kept } = byCommonestScheme(
    given.filter((photo): photo is UsablePhoto & { identity: string } => photo.identity !== null),
  );
  if (kept.length === 0) {
    throw new DataError(
      'There are no photos with landmarks to work on.',
      'Import photos and find their landmarks. For photos that are cropped alike, a PCA study can take “Photos are already aligned” instead.',
    );
  }
  const templates = await templatesFor(context, kept[0].landmarks.scheme);
  const stored = embeddings ? await storedEmbeddings(context, kept) : undefined;
  const photos: StudyPhoto[] = [];
  for await (const [photo, warp] of loadedInTurn(kept, (next) =>
    warpOf(context, next, templates, {
      portrait: typeof portraits === 'function' ? portraits(next) : portraits,
    }),
  )) {
    const { id, name, identity, attributes, landmarks } = photo;
    const embedding = stored && (stored.get(id) ?? (await embeddingOf(context, photo, templates)));
    photos.push({
      id,
      name,
      identity,
      attributes,
      landmarks,
      sha256: sha256Of(photo.fileId),
      embedding,
      ...warp,
    });
    onProgress?.(photos.length / kept.length);
  }
  return { template: templates.study, portraitTemplate: templates.portrait, photos };
}
