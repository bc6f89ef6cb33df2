// Numbers and lists as the results' sentences give them.
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en-GB')} ${count === 1 ? one : many}`;
}

export function listed(
  items: readonly (string | number)[],
  type: Intl.ListFormatType = 'conjunction',
): string {
  return new Intl.ListFormat('en-GB', { type }).format(items.map(String));
}

export function percent(rate: number): string {
  return `${Math.round(100 * rate)}%`;
}

/** Fixed decimals with a true minus sign, and none on a value that rounds to zero. */
export function fixed(value: number, digits: number): string {
  const text = Math.abs(value).toFixed(digits);
  return value < 0 && Number(text) > 0 ? `−${text}` : text;
}

export function describeP(p: number): string {
  return p < 0.001 ? 'p < 0.001' : `p = ${p.toFixed(3)}`;
}
