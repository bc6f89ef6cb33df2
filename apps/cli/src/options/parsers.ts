import { InvalidArgumentError } from 'commander';

export function parseNumber(text: string): number {
  const value = Number(text);
  if (text.trim() === '' || !Number.isFinite(value)) throw new InvalidArgumentError('Give a number.');
  return value;
}

export function wholeNumberFrom(least: number, most = Infinity): (text: string) => number {
  return (text) => {
    const value = parseNumber(text);
    if (!Number.isSafeInteger(value) || value < least) {
      throw new InvalidArgumentError(`Give a whole number, ${least} or more.`);
    }
    if (value > most) throw new InvalidArgumentError(`Give at most ${most}.`);
    return value;
  };
}

/** Items between commas. A repeated option adds to them. */
export function parseList(text: string, earlier: string[] = []): string[] {
  const items = text.split(',').map((item) => item.trim());
  if (items.includes('')) throw new InvalidArgumentError('Give one or more items, separated by commas.');
  return [...earlier, ...items];
}

export function splitAtEquals(text: string): [string, string | undefined] {
  const at = text.indexOf('=');
  return at < 0 ? [text.trim(), undefined] : [text.slice(0, at).trim(), text.slice(at + 1).trim()];
}

export interface Choice {
  name: string;
  values: string[];
}

/** NAME=VALUE,… A repeated option adds another. */
export function parseChoice(text: string, earlier: Choice[] = []): Choice[] {
  const [name, values] = splitAtEquals(text);
  if (!name || !values) throw new InvalidArgumentError('Write it as NAME=VALUE, or NAME=VALUE,VALUE.');
  return [...earlier, { name, values: parseList(values) }];
}

export function parseNumbers(text: string, earlier: number[] = []): number[] {
  return [...earlier, ...parseList(text).map(parseNumber)];
}

/** So that a name which cannot be written is refused before the work, not after it. */
export function fileEndingIn(...endings: string[]): (path: string) => string {
  return (path) => {
    if (endings.some((ending) => path.toLowerCase().endsWith(ending))) return path;
    throw new InvalidArgumentError(`End the name in ${endings.join(' or ')}.`);
  };
}

export const parsePlotFile = fileEndingIn('.svg', '.png', '.csv');
export const parseReportFile = fileEndingIn('.html', '.htm');
