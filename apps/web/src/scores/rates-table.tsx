import { count, interval, significant, smallPercent } from '@likeness/figures/numbers';
import { Button, Group, NumberInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { DataTable, Section, useUrlState } from '../blocks';
import type { Roc } from './algorithm-results';
import { ratePercent } from './numbers';

/** Null for the usual ones. */
export function useUrlFars(): [number[] | null, (fars: number[]) => void] {
  const [text, setText] = useUrlState('far');
  const fars = text
    ?.split(',')
    .map(Number)
    .filter((far) => far >= 0 && far <= 1);
  return [fars ?? null, (next) => setText([...new Set(next)].sort((a, b) => b - a).join(','))];
}

interface RatesTableProps {
  name: string;
  points: Roc['atFar'];
  onFarsChange(fars: number[]): void;
}

export function RatesTable({ name, points, onFarsChange }: RatesTableProps): ReactNode {
  const [typed, setTyped] = useState<string | number>('');
  // Rounded, since dividing may leave it a hair under the rate that was meant.
  const typedFar = Number((Number(typed) / 100).toPrecision(12));
  const add = (
    <Group
      component="form"
      gap="xs"
      onSubmit={(event) => {
        event.preventDefault();
        onFarsChange([...points.map(({ far }) => far), typedFar]);
      }}
    >
      <NumberInput
        size="xs"
        w={170}
        aria-label="Another false accept rate, in per cent"
        placeholder="False accept rate, %"
        min={0}
        max={100}
        hideControls
        value={typed}
        onChange={setTyped}
      />
      <Button type="submit" variant="default" size="xs" disabled={typed === ''}>
        Add rate
      </Button>
    </Group>
  );
  return (
    <Section title="Verification rates" actions={add}>
      <DataTable
        title={`Verification rates of ${name}`}
        rows={points}
        columns={[
          { header: 'False accept rate', value: ({ far }) => far, format: smallPercent },
          { header: 'Verification rate', value: (point) => point.verificationRate, format: ratePercent },
          { header: '95% interval', value: (point) => interval(point.interval, ratePercent) },
          {
            header: 'Threshold',
            value: ({ threshold }) => threshold,
            format: (value) => significant(value, 5),
          },
          { header: 'Achieved rate', value: ({ achievedFar }) => achievedFar, format: smallPercent },
          { header: 'Matches accepted', value: (point) => point.acceptedMatches, format: count },
          { header: 'Non-matches accepted', value: (point) => point.acceptedNonMatches, format: count },
          {
            header: 'Resolvable',
            value: ({ resolvable }) => resolvable,
            render: ({ resolvable }) => (resolvable ? 'Yes' : 'No: too few pairs'),
          },
        ]}
      />
    </Section>
  );
}
