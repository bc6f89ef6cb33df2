import { extname } from 'node:path';
import type { InputFile } from '../data';
import { FormatError } from '../errors';
import { readAtOnce } from '../photos/read-at-once';
import { decodeText, readText } from '../tables/text';
import type { NamedLandmarks } from './identify-scheme';
import { parsePts } from './pts';
import { parseTem } from './tem';

const MAX_MEGABYTES = 2;

function textOfPoints(file: InputFile): Promise<string> {
  return decodeText(readAtOnce(file, MAX_MEGABYTES));
}

/** Reads .tem, .pts, dlib's .xml or a table. */
export async function readLandmarkFile(file: InputFile): Promise<NamedLandmarks[]> {
  switch (extname(file.name).toLowerCase()) {
    case '.tem':
      return [{ photo: null, landmarks: parseTem(await textOfPoints(file), file.name) }];
    case '.pts':
      return [{ photo: null, landmarks: parsePts(await textOfPoints(file), file.name) }];
    case '.xml':
      return (await import('./dlib-xml')).parseDlibXml(await readText(file), file.name);
  }
  const [{ readTable }, { landmarksInTable }] = await Promise.all([
    import('../tables'),
    import('./landmark-table'),
  ]);
  const faces = landmarksInTable(await readTable(file));
  if (faces) return faces;
  throw new FormatError(
    { file: file.name },
    'it has no columns of coordinates.',
    'Name the columns photo, point, x and y, or photo, x0, y0, x1, y1 and so on.',
  );
}
