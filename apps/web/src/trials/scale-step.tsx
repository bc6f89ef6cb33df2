import { counted, decimal } from '@likeness/figures/numbers';
import { Alert, Button, Group, NumberInput, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { describeScale } from '../experiments/wording';
import type { TrialsPreviewFragment } from '../generated/graphql';
import type { Mapping, MappingProps } from './mapping';
import { ScaleInputs, scaleOf, type TypedScale } from './scale-inputs';

/** Whether some key or label, as against a number, has yet to be given a rating. */
export function lacksRatings(
  responses: TrialsPreviewFragment['ratingValues'],
  { ratingValues }: Mapping,
): boolean {
  const rated = Object.keys(ratingValues ?? {}).map((key) => key.toLowerCase());
  return (responses ?? []).some(
    ({ value }) => !/\d|^(na|nan|none|null)$/i.test(value) && !rated.includes(value.toLowerCase()),
  );
}

/** Asks for a rating for each key or label. Responses that are all numbers need none. */
export function ResponseValues({
  responses,
  mapping,
  change,
}: Omit<MappingProps, 'columns'> & { responses: TrialsPreviewFragment['ratingValues'] }): ReactNode {
  if (!responses || !(mapping.ratingValues || lacksRatings(responses, mapping))) return null;
  const given = new Map(
    Object.entries(mapping.ratingValues ?? {}).map(([key, rating]) => [key.toLowerCase(), rating]),
  );
  function set(response: string, rating: number | string): void {
    const others = [...given].filter(([key]) => key !== response.toLowerCase());
    change({
      ratingValues: Object.fromEntries([...others, [response, rating === '' ? null : Number(rating)]]),
    });
  }
  return (
    <Stack gap={4}>
      <Text size="sm">
        Give each response its rating, such as 1 for “same” and 0 for “different”. One that you empty is no
        response.
      </Text>
      <Group>
        {responses.map(({ value, count }) => {
          const rating = given.get(value.toLowerCase());
          return (
            <NumberInput
              key={value}
              label={`Rating of “${value}”`}
              description={`Seen ${counted(count, 'time')}`}
              w={150}
              hideControls
              placeholder={rating === null ? 'No response' : undefined}
              defaultValue={rating ?? ''}
              onChange={(typed) => typed !== '-' && set(value, typed)}
            />
          );
        })}
      </Group>
    </Stack>
  );
}

/** The ends are offered both ways round and never guessed, since the wrong way turns every curve over. */
export function ScaleStep({
  seen,
  value,
  onChange,
}: {
  seen: TrialsPreviewFragment['result'];
  value: TypedScale;
  onChange(scale: TypedScale): void;
}): ReactNode {
  const { lowestRating: low, highestRating: high, matchMean, nonMatchMean } = seen ?? {};
  const offers =
    low != null && high != null && low < high
      ? [
          { sureSame: low, sureDifferent: high },
          { sureSame: high, sureDifferent: low },
        ]
      : [];
  const scale = scaleOf(value);
  const gap = matchMean != null && nonMatchMean != null ? matchMean - nonMatchMean : null;
  return (
    <Stack gap="sm">
      {offers.length > 0 && (
        <Text size="sm">
          The ratings seen run from {low} to {high}.
          {gap !== null &&
            ` Match pairs got ${decimal(matchMean, 2)} on average, and non-match pairs ${decimal(nonMatchMean, 2)}.`}{' '}
          Which end is which?
        </Text>
      )}
      <Group align="flex-end">
        {offers.map((offer) => {
          const isChosen = scale !== null && describeScale(scale) === describeScale(offer);
          return (
            <Button
              key={offer.sureSame}
              variant={isChosen ? 'filled' : 'default'}
              aria-pressed={isChosen}
              onClick={() => onChange(offer)}
            >
              {describeScale(offer)}
            </Button>
          );
        })}
        <ScaleInputs value={value} onChange={onChange} />
      </Group>
      {scale && gap !== null && gap * (scale.sureSame - scale.sureDifferent) < 0 && (
        <Alert color="yellow" py="xs">
          On this scale people did worse than chance. The ends may be the wrong way round.
        </Alert>
      )}
    </Stack>
  );
}
