import { count, counted, significant } from '@likeness/figures/numbers';
import { Group, Radio, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { DataTable } from '../../blocks';
import { Warnings } from '../../upload/warnings';
import type { ReadingOptions, ScorePreview } from './preview';

type Seen = NonNullable<ScorePreview['result']>;
type Direction = ReadingOptions['direction'];

function leaning({ matchMean, nonMatchMean }: Seen['algorithms'][number]): Direction {
  if (matchMean == null || nonMatchMean == null || matchMean === nonMatchMean) return undefined;
  return matchMean > nonMatchMean ? 'similarity' : 'distance';
}

export function ScoresSeen({ seen }: { seen: Seen }): ReactNode {
  const { isPartial, matches, nonMatches, hasIdentities, attributes, algorithms, warnings } = seen;
  return (
    <>
      <Text size="sm">
        {isPartial ? 'The first part holds' : 'Found'} {counted(matches, 'match pair')} and{' '}
        {counted(nonMatches, 'non-match pair')}.{' '}
        {!hasIdentities &&
          'Nothing says who is in each photo, so intervals will take the pairs to be independent. '}
        {attributes.length > 0 && `Kept for filters: ${attributes.join(', ')}.`}
      </Text>
      <DataTable
        title="Algorithms found"
        rows={algorithms}
        columns={[
          { header: 'Algorithm', value: ({ name }) => name },
          { header: 'Mean of matches', value: ({ matchMean }) => matchMean, format: significant },
          { header: 'Mean of non-matches', value: ({ nonMatchMean }) => nonMatchMean, format: significant },
          { header: 'Failed', value: ({ failed }) => failed, format: count },
          { header: 'Looks like a', value: leaning },
        ]}
      />
      <Warnings warnings={warnings} />
    </>
  );
}

interface DirectionChoiceProps {
  seen: Seen | null | undefined;
  direction: Direction;
  onChange(direction: Direction): void;
}

/** Whether the files say of every algorithm which way its scores run. Unseen files are checked on import. */
export function isDirectionKnown(seen: Seen | null | undefined): boolean {
  return seen?.algorithms.every(({ direction }) => direction) ?? true;
}

export function DirectionChoice({ seen, direction, onChange }: DirectionChoiceProps): ReactNode {
  const declared = new Set(seen?.algorithms.map((each) => each.direction?.toLowerCase()));
  const shown = direction ?? (declared.size === 1 ? [...declared][0] : undefined);
  const against = seen?.algorithms.filter((each) => shown && leaning(each) && leaning(each) !== shown) ?? [];
  if (!direction && declared.size > 1 && isDirectionKnown(seen)) {
    return <Text size="sm">The file says which scores are similarities and which are distances.</Text>;
  }
  const doubt = `The means of ${against.map(({ name }) => name).join(', ')} run the other way. Where a file holds both kinds, import each kind’s columns in turn.`;
  return (
    <>
      <Radio.Group
        label="Which way do the scores run?"
        value={shown ?? null}
        onChange={(value) => onChange(value as Direction)}
      >
        <Group mt={6} gap="xl">
          <Radio value="similarity" label="Similarities: higher means the same person" />
          <Radio value="distance" label="Distances: lower means the same person" />
        </Group>
      </Radio.Group>
      {against.length > 0 && <Warnings warnings={[doubt]} />}
    </>
  );
}
