export function percent(rate: number): string {
  return `${Math.round(100 * rate)}%`;
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en-GB')} ${count === 1 ? one : many}`;
}

export function listed(
  items: readonly (string | number)[],
  type: Intl.ListFormatType = 'conjunction',
): string {
  return new Intl.ListFormat('en-GB', { type }).format(items.map(String));
}

export function repeatsSentence(repeats: number, seed: number): string {
  return `Figures are means over ${counted(repeats, 'repeat')} (seed ${seed}), with 95% intervals over people.`;
}

export function cohortSentence(
  { people, leftOut }: { people: string[]; leftOut: unknown[] },
  needed: number,
): string {
  const others =
    leftOut.length > 0
      ? `; ${leftOut.length} with fewer ${leftOut.length === 1 ? 'was' : 'were'} left out`
      : '';
  return `We used ${counted(people.length, 'person', 'people')} with at least ${needed} different photos each${others}.`;
}
