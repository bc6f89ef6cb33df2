import { open, readFile } from 'node:fs/promises';
import { loadFor } from '@likeness/analyses/average';
import { warpPhoto } from '@likeness/faces/warp';
import type { Image, Landmarks, Size } from '@likeness/formats/data';
import { decodeImage, decodePixels, encodeImage } from '@likeness/formats/images';
import { saveFile } from '@likeness/store/files';
import type { UsablePhoto } from '@likeness/store/photos';
import type { ProjectStore } from './project-store';
import type { Templates } from './templates';

// A photo's warp is one file: its study texture as raw RGBA, which is read without decoding, then its portrait as PNG.

interface Warp {
  texture: Image;
  portrait?: Image;
}

export async function decodeOriginal(
  { store }: ProjectStore,
  { fileId, name }: { fileId: string; name: string },
  size?: Size,
): Promise<Image> {
  return decodeImage(await readFile(await store.files.localPath(fileId)), name, size);
}

/** The original, no larger than the portrait needs, with its landmarks at that size. */
export function loadOriginal(
  context: ProjectStore,
  photo: UsablePhoto,
  { portrait }: Templates,
): Promise<{ image: Image; landmarks: Landmarks }> {
  return loadFor({ ...photo, load: (size) => decodeOriginal(context, photo, size) }, portrait);
}

async function makeWarp(context: ProjectStore, photo: UsablePhoto, templates: Templates): Promise<Warp> {
  const { store, projectId } = context;
  const { image, landmarks } = await loadOriginal(context, photo, templates);
  const texture = warpPhoto(image, landmarks, templates.study);
  const portrait = warpPhoto(image, landmarks, templates.portrait);
  photo.warpId = (await saveFile(store, projectId, [texture.data, await encodeImage(portrait)])).id;
  // An erasure may have replaced the templates meanwhile.
  await store.db.$executeRaw`
    UPDATE "Landmarks" marks SET "warpId" = ${photo.warpId}
    WHERE "photoId" = ${photo.id} AND version = ${photo.landmarksVersion} AND EXISTS (
      SELECT FROM "Template" WHERE "projectId" = ${projectId} AND scheme = marks.scheme
        AND study::jsonb->'points' = ${JSON.stringify(templates.study.points)}::jsonb FOR SHARE)`;
  return { texture, portrait };
}

/** Warps the photo only if no job has done so before. */
export async function warpOf(
  context: ProjectStore,
  photo: UsablePhoto,
  templates: Templates,
  { portrait }: { portrait: boolean },
): Promise<Warp> {
  if (!photo.warpId) {
    const warp = await makeWarp(context, photo, templates);
    return portrait ? warp : { texture: warp.texture };
  }
  const { width, height } = templates.study;
  const texture: Image = { width, height, channels: 4, data: new Uint8Array(width * height * 4) };
  const file = await open(await context.store.files.localPath(photo.warpId));
  try {
    await file.read(texture.data);
    if (!portrait) return { texture };
    const header = { ...templates.portrait, name: photo.name, format: 'png', orientation: 1 } as const;
    return { texture, portrait: await decodePixels(await file.readFile(), header) };
  } finally {
    await file.close();
  }
}
