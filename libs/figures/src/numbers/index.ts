// How numbers are written in figures, pages and reports. A missing one is a dash.
export type Maybe<T> = T | null | undefined;
/** Two ends, lower first. A list rather than a tuple, so that GraphQL's `[Float!]` fits. */
export type Interval = readonly number[];

const missing = '–';

function format(value: Maybe<number>, options: Intl.NumberFormatOptions): string {
  if (value == null) return missing;
  return value.toLocaleString('en-GB', { signDisplay: 'negative', ...options }).replace('-', '−');
}

function fixed(digits: number): Intl.NumberFormatOptions {
  return { minimumFractionDigits: digits, maximumFractionDigits: digits };
}

export function decimal(value: Maybe<number>, digits = 3): string {
  return format(value, fixed(digits));
}

export function signed(value: Maybe<number>, digits = 3): string {
  return format(value, { ...fixed(digits), signDisplay: 'exceptZero' });
}

/** For scores and thresholds, whose size is not known beforehand. */
export function significant(value: Maybe<number>, digits = 4): string {
  return format(value, { maximumSignificantDigits: digits });
}

export function percent(rate: Maybe<number>, digits = 1): string {
  return format(rate, { ...fixed(digits), style: 'percent' });
}

/** For rates that may be tiny, such as a false accept rate: 10%, 0.1%, 0.00123%. */
export function smallPercent(rate: Maybe<number>): string {
  return format(rate, { maximumSignificantDigits: 3, style: 'percent' });
}

export function count(value: Maybe<number>): string {
  return format(value, fixed(0));
}

export function counted(value: number, singular: string, plural = `${singular}s`): string {
  return `${count(value)} ${value === 1 ? singular : plural}`;
}

export function interval(ends: Maybe<Interval>, write: (end: number) => string = decimal): string {
  return ends ? `${write(ends[0])} to ${write(ends[1])}` : missing;
}

export function pValue(p: Maybe<number>): string {
  return p != null && p < 0.001 ? '< 0.001' : decimal(p);
}

export function bytes(size: number): string {
  const units = ['bytes', 'kB', 'MB', 'GB', 'TB'];
  const step = Math.min(units.length - 1, Math.floor(Math.log10(Math.max(1, size)) / 3));
  return `${significant(size / 1000 ** step, 3)} ${units[step]}`;
}

export function dateTime(time: Maybe<string | Date>): string {
  if (time == null) return missing;
  return new Date(time).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
}
