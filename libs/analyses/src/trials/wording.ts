import type { RatingScale } from '@likeness/formats/data';

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en-GB')} ${count === 1 ? one : many}`;
}

export function listed(items: string[]): string {
  return new Intl.ListFormat('en-GB').format(items);
}

/** Fixed decimals with a true minus sign, and none on a value that rounds to zero. */
export function fixed(value: number, digits: number): string {
  const text = Math.abs(value).toFixed(digits);
  return value < 0 && Number(text) > 0 ? `−${text}` : text;
}

export function describeP(p: number): string {
  return p < 0.001 ? 'p < 0.001' : `p = ${p.toFixed(3)}`;
}

export function describeScale({ sureSame, sureDifferent }: RatingScale): string {
  return `from ${sureSame} (sure same) to ${sureDifferent} (sure different)`;
}
