'use client';
import { significant } from '@likeness/figures/numbers';
import { simulationFigure } from '@likeness/figures/plots';
import type { ReactNode } from 'react';
import { graphql, useProjectData } from '../api';
import { Answer, DataTable, Figure, Method, ProjectContext, useProject } from '../blocks';
import { hitRateColumn } from './columns';
import { StudyPage } from './study-page';

const SimulationStudy = graphql(`
  query SimulationStudy($project: String!, $id: ID!) {
    project(slug: $project) {
      study(id: $id) {
        simulation {
          run {
            status
          }
          result {
            headline
            methods
            chance
            levels {
              noise
              exemplars {
                hitRate
                interval
              }
              averages {
                hitRate
                interval
              }
            }
          }
        }
      }
    }
  }
`);

export function SimulationPage(): ReactNode {
  return <StudyPage kind="SIMULATION" results={Results} />;
}

function Results({ id }: { id: string }): ReactNode {
  const project = useProject();
  const result = useProjectData(SimulationStudy, { id }).study.simulation?.result;
  if (!result) return null;
  type Level = (typeof result.levels)[number];
  // Its figure and table are marked as simulated even in a project of real photos.
  return (
    <ProjectContext value={{ ...project, simulated: true }}>
      <Answer>{result.headline}</Answer>
      <Figure figure={simulationFigure(result)} />
      <DataTable
        title="Simulated hit rates"
        rows={result.levels}
        columns={[
          { header: 'Noise', value: ({ noise }) => noise, format: significant },
          hitRateColumn<Level>('Averages', ({ averages }) => averages),
          hitRateColumn<Level>('Exemplars', ({ exemplars }) => exemplars),
        ]}
      />
      <Method>{result.methods}</Method>
    </ProjectContext>
  );
}
