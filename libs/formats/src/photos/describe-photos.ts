import { createHash } from 'node:crypto';
import type { CollectedPhoto, InputFile } from '../data';
import { decodePixels, readImageHeader } from '../images';
import { peopleFromFolders } from './file-names';
import { readAtOnce } from './read-at-once';

const MAX_MEGABYTES = 1000;
const AT_ONCE = 8;

async function describePhoto(
  file: InputFile,
  person: string | null,
  verify: boolean,
): Promise<CollectedPhoto> {
  const bytes = readAtOnce(file, MAX_MEGABYTES);
  const header = await readImageHeader(bytes, file.name);
  if (verify) await decodePixels(bytes, { ...file, ...header }, { width: 8, height: 8 });
  const sha256 = createHash('sha256').update(bytes).digest('hex');
  const unknownYet = { attributes: {}, landmarks: null, landmarkFile: null, otherFaces: [], copyOf: null };
  return { ...file, ...header, sha256, byteLength: bytes.length, person, ...unknownYet };
}

/** The photos that can be read, in the order given, with copies marked. */
export async function describePhotos(
  files: InputFile[],
  report: (error: Error) => undefined,
  { verify = true, onProgress }: { verify?: boolean; onProgress?: (fraction: number) => void },
): Promise<CollectedPhoto[]> {
  const people = peopleFromFolders(files.map(({ name }) => name));
  const firstWithHash = new Map<string, string>();
  const photos: CollectedPhoto[] = [];
  for (let start = 0; start < files.length; start += AT_ONCE) {
    // PGM and BMP are read without a pause, which would keep a server from answering.
    await new Promise(setImmediate);
    onProgress?.(start / files.length);
    const batch = files.slice(start, start + AT_ONCE);
    for (const photo of await Promise.all(
      batch.map((file, i) => describePhoto(file, people[start + i], verify).catch(report)),
    )) {
      if (!photo) continue;
      photo.copyOf = firstWithHash.get(photo.sha256) ?? null;
      if (!photo.copyOf) firstWithHash.set(photo.sha256, photo.name);
      photos.push(photo);
    }
  }
  return photos;
}
