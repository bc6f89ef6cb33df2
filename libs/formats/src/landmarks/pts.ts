import type { Landmarks, Point } from '../data';
import { FormatError } from '../errors';
import { withScheme } from './identify-scheme';
import { checkCount, filledLines, parsePoint, pointLine } from './point-lines';

/** A .pts file counts pixels from 1. */
export function parsePts(text: string, file: string): Landmarks {
  const lines = filledLines(text);
  const start = lines.findIndex((line) => line.text.endsWith('{'));
  const end = lines.findIndex((line) => line.text.startsWith('}'));
  const declared = /n_points\s*:\s*(\d+)/i.exec(text);
  if (!declared || start < 0 || end < start) {
    throw new FormatError(
      { file },
      'it lacks "n_points:", or the braces around its points.',
      'Save it again as a .pts file.',
    );
  }
  const points = lines
    .slice(start + 1, end)
    .map((line) => parsePoint(line, file))
    .map((point): Point => [point[0] - 1, point[1] - 1]);
  checkCount(points, Number(declared[1]), file);
  return withScheme(points, { file });
}

export function writePts({ points }: Landmarks): string {
  const lines = points.map(([x, y]) => pointLine([x + 1, y + 1], ' '));
  return ['version: 1', `n_points: ${points.length}`, '{', ...lines, '}', ''].join('\n');
}
