import { count, interval, percent } from '@likeness/figures/numbers';
import { nameVerificationFigure } from '@likeness/figures/plots';
import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { graphql, useProjectData } from '../api';
import { Answer, DataTable, Figure, RunState } from '../blocks';
import { LeftOutTrials, MAX_AGE } from '../comparison/basis';
import { MethodsParagraph } from '../comparison/methods-paragraph';
import { AnovaTable } from './anova-table';

const NameVerification = graphql(`
  query NameVerification($project: String!, $experiments: [ID!], $maxAge: Int) {
    project(slug: $project) {
      nameVerification(experiments: $experiments, maxAge: $maxAge) {
        run {
          ...RunState
        }
        result {
          headline
          methods
          basis {
            ...Basis
          }
          anova {
            ...Anova
          }
          cells {
            imageType
            cue
            participants
            mean
            interval
            accuracy
          }
          byPhotos {
            imageType
            cue
            photosPerAverage
            participants
            mean
            interval
          }
        }
      }
    }
  }
`);

export function NameVerificationResults({ experiment }: { experiment: string }): ReactNode {
  const analysis = useProjectData(NameVerification, {
    experiments: [experiment],
    maxAge: MAX_AGE,
  }).nameVerification;
  const result = analysis?.result;
  const milliseconds = (ms: number | null): string => count(ms && Math.round(ms));
  return (
    <Stack gap="lg">
      <RunState run={analysis?.run} />
      {result && (
        <>
          <Answer>{result.headline}</Answer>
          <LeftOutTrials basis={result.basis} />
          <Figure
            figure={nameVerificationFigure(result.byPhotos.length > 0 ? result.byPhotos : result.cells)}
          />
          <DataTable
            title="Reaction times of correct answers"
            rows={result.cells}
            columns={[
              { header: 'Image', value: ({ imageType }) => imageType },
              { header: 'Cue', value: ({ cue }) => cue },
              { header: 'Participants', value: ({ participants }) => participants, format: count },
              { header: 'Mean time (ms)', value: ({ mean }) => mean, format: milliseconds },
              { header: '95% interval', value: (cell) => interval(cell.interval, milliseconds) },
              { header: 'Correct', value: ({ accuracy }) => accuracy, format: percent },
            ]}
          />
          <AnovaTable title="ANOVA of reaction time" anova={result.anova} />
          <MethodsParagraph text={result.methods} />
        </>
      )}
    </Stack>
  );
}
