'use client';
import { count, counted, decimal } from '@likeness/figures/numbers';
import { recognitionFigure, recognitionRocFigure } from '@likeness/figures/plots';
import type { ReactNode } from 'react';
import { graphql, useProjectData } from '../api';
import { Answer, DataTable, Figure, Method, Section } from '../blocks';
import { hitRateColumn, rateColumns } from './columns';
import { LeftOut } from './left-out';
import { StudyPage } from './study-page';

const RecognitionStudy = graphql(`
  query RecognitionStudy($project: String!, $id: ID!) {
    project(slug: $project) {
      study(id: $id) {
        recognition {
          run {
            status
          }
          result {
            headline
            methods
            leftOut {
              identity
              photos
              needed
            }
            disputed {
              photo
            }
            matcher
            chance
            hitRates {
              photos
              hitRate
              interval
              roc {
                auc
                eer
                points {
                  far
                  verificationRate
                }
              }
            }
            separateHitRates {
              photos
              hitRate
              interval
            }
            byPerson {
              identity
              hitRates
            }
          }
        }
      }
    }
  }
`);

export function RecognitionPage(): ReactNode {
  return <StudyPage kind="RECOGNITION" results={Results} />;
}

function Results({ id }: { id: string }): ReactNode {
  const result = useProjectData(RecognitionStudy, { id }).study.recognition?.result;
  if (!result) return null;
  const levels = result.hitRates.map((level, i) => ({ ...level, separate: result.separateHitRates[i] }));
  type Level = (typeof levels)[number];
  return (
    <>
      <Answer>{result.headline}</Answer>
      <LeftOut {...result} />
      <Figure figure={recognitionFigure(result)} />
      <DataTable
        title="Hit rates"
        rows={levels}
        columns={[
          { header: 'Photos', value: ({ photos }) => photos, format: count },
          hitRateColumn<Level>('One average', (level) => level),
          hitRateColumn<Level>('Separate photos', ({ separate }) => separate),
          { header: 'AUC of averages', value: ({ roc }) => roc.auc, format: decimal },
        ]}
      />
      <Figure figure={recognitionRocFigure(result.hitRates)} />
      <Section title="Each person" description="Hit rates from an average of so many photos.">
        <DataTable
          title="Hit rates of each person"
          rows={result.byPerson}
          columns={[
            { header: 'Person', value: ({ identity }) => identity },
            ...rateColumns(levels.map(({ photos }) => counted(photos, 'photo'))),
          ]}
        />
      </Section>
      <Method>{result.methods}</Method>
    </>
  );
}
