import { createHash } from 'node:crypto';
import { readFile, stat } from 'node:fs/promises';
import type { CollectedPhoto, InputFile } from '../data';
import { FormatError } from '../errors';
import { decodeImage, readImageHeader } from '../images';
import { peopleFromFolders } from './file-names';

const MAX_FILE_BYTES = 1e9;
const AT_ONCE = 4;

async function bytesOf({ path, name }: InputFile): Promise<Buffer> {
  const refuse = ({ code }: NodeJS.ErrnoException): never => {
    throw new FormatError(
      { file: name },
      `it cannot be opened (${code}).`,
      'Check that it exists and may be read.',
    );
  };
  if ((await stat(path).catch(refuse)).size <= MAX_FILE_BYTES) return readFile(path).catch(refuse);
  throw new FormatError(
    { file: name },
    `it is over the limit of ${MAX_FILE_BYTES / 1e9} GB.`,
    'Shrink the image.',
  );
}

async function describePhoto(
  file: InputFile,
  person: string | null,
  verify: boolean,
): Promise<CollectedPhoto> {
  const bytes = await bytesOf(file);
  const header = await readImageHeader(bytes, file.name);
  if (verify) await decodeImage(bytes, file.name, { width: 8, height: 8 });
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
