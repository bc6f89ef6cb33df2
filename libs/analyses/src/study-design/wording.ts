import { counted } from '../wording';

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
