import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { syntheticPhotos, type SyntheticPhoto } from '@likeness/demo/faces';

/** Synthetic photos as a lab would name them: every person has a 01.jpg. */
export async function labPhotos(people: number, photosPerPerson: number) {
  const photos: (SyntheticPhoto & { path: string })[] = [];
  for await (const photo of syntheticPhotos({ people, photosPerPerson, size: 160 })) {
    photos.push({ ...photo, path: `p${photo.identity.slice(-1)}/${photo.name.slice(-6)}` });
  }
  return photos;
}

export async function writeFolder(folder: string, files: Record<string, string | Buffer>) {
  for (const [name, content] of Object.entries(files)) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), content);
  }
}
