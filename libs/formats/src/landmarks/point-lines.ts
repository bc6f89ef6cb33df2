import type { Point } from '../data';
import { FormatError } from '../errors';
import { parseNumber } from '../tables/cells';

interface Line {
  text: string;
  row: number;
}

export function filledLines(text: string): Line[] {
  return text
    .split(/\r\n?|\n/)
    .map((line, i) => ({ text: line.trim(), row: i + 1 }))
    .filter((line) => line.text !== '');
}

/** Nearly every line is like this, and a collection has a hundred thousand. */
const PLAIN_POINT = /^(-?\d{1,9}(?:\.\d+)?)[ \t](-?\d{1,9}(?:\.\d+)?)$/;

export function parsePoint({ text, row }: Line, file: string): Point {
  const plain = PLAIN_POINT.exec(text);
  if (plain) return [Number(plain[1]), Number(plain[2])];
  const spaced = text.split(/,?[\s;]+/);
  const values = (spaced.length === 1 ? text.split(',') : spaced).map((cell) => parseNumber(cell));
  if (values.length !== 2 || !values.every(Number.isFinite)) {
    throw new FormatError(
      { file, row },
      `"${text.slice(0, 40)}" is not a point.`,
      'Give x and y on each line, and as many lines as the count at the top says.',
    );
  }
  return values as Point;
}

export function checkCount(points: Point[], declared: number, file: string): void {
  if (points.length === declared) return;
  throw new FormatError(
    { file },
    `it declares ${declared} points but has ${points.length}.`,
    'Correct the count, or save the file again.',
  );
}

export function pointLine(point: Point, separator: string): string {
  return point.map((value) => Number(value.toFixed(4))).join(separator);
}
