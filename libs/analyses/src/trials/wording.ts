import type { RatingScale } from '@likeness/formats/data';

export function describeScale({ sureSame, sureDifferent }: RatingScale): string {
  return `from ${sureSame} (sure same) to ${sureDifferent} (sure different)`;
}
