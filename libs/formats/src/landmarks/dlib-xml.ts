import { SaxesParser } from 'saxes';
import type { Point } from '../data';
import { FormatError } from '../errors';
import { parseNumber } from '../tables/cells';
import { type NamedLandmarks, withScheme } from './identify-scheme';

/** One entry for each box that has parts, so a photo may have several. */
export function parseDlibXml(text: string, file: string): NamedLandmarks[] {
  const parser = new SaxesParser();
  const faces: NamedLandmarks[] = [];
  let photo = '';
  let parts: { name: string; point: Point }[] = [];
  parser.on('error', ({ message }) => {
    throw new FormatError(
      { file, row: parser.line },
      `the XML is damaged (${message})`,
      'Save it again from imglab.',
    );
  });
  parser.on('opentag', ({ name, attributes }) => {
    if (name === 'image') photo = attributes.file ?? '';
    if (name !== 'part') return;
    const [x, y] = [attributes.x, attributes.y].map((value) => parseNumber(value ?? '') ?? NaN);
    parts.push({ name: attributes.name ?? '', point: [x, y] });
  });
  parser.on('closetag', ({ name }) => {
    if (name !== 'box' || parts.length === 0) return;
    // imglab lists parts in text order: 0, 1, 10, 11.
    parts.sort(
      (first, second) =>
        Number(first.name) - Number(second.name) || first.name.localeCompare(second.name, 'en'),
    );
    const points = parts.map(({ point }) => point);
    faces.push({ photo, landmarks: withScheme(points, { file, row: parser.line }) });
    parts = [];
  });
  parser.write(text.trimStart()).close();
  return faces;
}
