import type { Landmarks } from '../data';
import { FormatError } from '../errors';
import { withScheme } from './identify-scheme';
import { checkCount, filledLines, parsePoint, pointLine } from './point-lines';

/** WebMorph's and Psychomorph's template: a count, the points, then curves, which are not needed. */
export function parseTem(text: string, file: string): Landmarks {
  const [first, ...lines] = filledLines(text);
  if (!first || !/^\d+$/.test(first.text)) {
    throw new FormatError(
      { file, row: first?.row },
      'it does not start with the number of points.',
      'Save it again as a .tem file.',
    );
  }
  const curvesStart = lines.findIndex((line) => /^\d+$/.test(line.text));
  const points = (curvesStart < 0 ? lines : lines.slice(0, curvesStart)).map((line) =>
    parsePoint(line, file),
  );
  checkCount(points, Number(first.text), file);
  return withScheme(points, { file });
}

/** `curves` are the lines that WebMorph draws through the points. */
export function writeTem({ points }: Landmarks, curves: number[][] = []): string {
  return [
    points.length,
    ...points.map((point) => pointLine(point, '\t')),
    curves.length,
    ...curves.flatMap((curve) => [0, curve.length, curve.join(' ')]),
    '',
  ].join('\n');
}
