import { counted, decimal, pValue } from '@likeness/figures/numbers';
import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { graphql } from '../api';
import { DataTable } from '../blocks';
import type { AnovaFragment } from '../generated/graphql';

graphql(`
  fragment Anova on AnovaTable {
    participants
    leftOut
    note
    effects {
      factors
      df
      errorDf
      f
      p
      partialEtaSquared
      correctedP
    }
  }
`);

export function AnovaTable({ title, anova }: { title: string; anova: AnovaFragment }): ReactNode {
  const { effects, participants, leftOut, note } = anova;
  if (effects.length === 0)
    return (
      <Text size="sm" c="dimmed">
        {note ?? 'There is no ANOVA.'}
      </Text>
    );
  type Effect = (typeof effects)[number];
  const corrected = {
    header: 'p (Greenhouse–Geisser)',
    value: ({ correctedP }: Effect) => correctedP,
    format: pValue,
  };
  return (
    <>
      <Text size="sm" c="dimmed">
        {title}, with Type III sums of squares, on {counted(participants, 'participant')}.
        {leftOut.length > 0 &&
          ` It leaves out ${counted(leftOut.length, 'participant')} without a value in every cell.`}{' '}
        {note}
      </Text>
      <DataTable
        title={title}
        rows={effects}
        columns={[
          { header: 'Effect', value: ({ factors }) => factors.join(' × ') },
          { header: 'df', value: ({ df, errorDf }) => `${df}, ${errorDf}` },
          { header: 'F', value: ({ f }) => f, format: (value) => decimal(value, 2) },
          { header: 'p', value: ({ p }) => p, format: pValue },
          ...(effects.some(({ correctedP }) => correctedP != null) ? [corrected] : []),
          { header: 'Partial η²', value: ({ partialEtaSquared }) => partialEtaSquared, format: decimal },
        ]}
      />
    </>
  );
}
