import type { RatingScale } from '@likeness/formats/data';
import { Refusal } from '../server/refusal';

export function requireScale({ sureSame, sureDifferent }: Partial<RatingScale>): RatingScale {
  if (sureSame !== undefined && sureDifferent !== undefined && sureSame !== sureDifferent)
    return { sureSame, sureDifferent };
  throw new Refusal(
    'The rating scale needs two different ends.',
    "Give the ratings for sure same and for sure different: 1 and 5 on O'Toole's scale.",
    { field: 'sureSame' },
  );
}

export function refuseOffScale(
  { sureSame, sureDifferent }: RatingScale,
  rating: number | null | undefined,
  field: string,
): void {
  if (rating == null || (rating - sureSame) * (rating - sureDifferent) <= 0) return;
  throw new Refusal(
    `A rating of ${rating} is off the scale from ${sureSame} to ${sureDifferent}.`,
    'Correct the rating or the ends of the scale.',
    { field },
  );
}
