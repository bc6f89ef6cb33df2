import { count } from '@likeness/figures/numbers';

export function peopleCount(people: number): string {
  return `${count(people)} ${people === 1 ? 'person' : 'people'}`;
}
