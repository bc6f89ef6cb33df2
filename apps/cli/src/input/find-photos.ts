import type { PhotoCollection } from '@likeness/formats/data';
import { FormatError } from '@likeness/formats/errors';
import { collectPhotos, type CollectOptions, kindOf } from '@likeness/formats/photos';
import { DataError } from '@likeness/stats/errors';
import { listPhotoFiles } from './list-photo-files';
import { scratchFolder } from './scratch-folder';

export interface FindOptions extends Pick<CollectOptions, 'pointFrame' | 'verify'> {
  /** Ignore landmark files. */
  detect?: boolean;
  /** Absolute paths to pass over, such as the command's own output. */
  except?: string[];
}

/** The photos in files, folders and zips. What cannot be used is reported on standard error. */
export async function findPhotos(paths: string[], options: FindOptions = {}): Promise<PhotoCollection> {
  const files = listPhotoFiles(paths).filter(({ path, name }) => {
    const isIgnored = options.detect && ['points', 'xml'].includes(kindOf(name) ?? '');
    return !isIgnored && !options.except?.includes(path);
  });
  // A zip that merely lies in a folder is often a copy of it.
  const scratch = paths.some((path) => /\.zip$/i.test(path)) ? scratchFolder() : undefined;
  const collection = await collectPhotos(files, { verify: false, ...options, scratch });
  for (const { file, message, remedy, losesLandmarks } of collection.problems) {
    if (losesLandmarks && !options.detect) throw new DataError(message, remedy);
    console.error(`${kindOf(file) === 'photo' ? 'Left out ' : ''}${message} ${remedy}`);
  }
  for (const { name, copyOf } of collection.photos)
    if (copyOf) console.error(`${name} is a copy of ${copyOf}.`);
  if (collection.photos.length > 0) return collection;
  throw new FormatError(
    { file: paths.join(', ') },
    'there is no photo that can be read.',
    'Give JPEG, PNG, WebP, TIFF, PGM or BMP files, or folders of them.',
  );
}
