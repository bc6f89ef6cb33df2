'use client';
import { count, decimal } from '@likeness/figures/numbers';
import { convergenceFigure } from '@likeness/figures/plots';
import { Paper, Select, SimpleGrid, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { graphql, useProjectData } from '../api';
import { Answer, DataTable, Figure, Method, Section, useUrlChoice } from '../blocks';
import { greyLevelColumn } from './columns';
import { FaceImage } from './face-image';
import { LeftOut } from './left-out';
import { useRunFileUrl } from './run-file';
import { StudyPage } from './study-page';

const ConvergenceStudy = graphql(`
  query ConvergenceStudy($project: String!, $id: ID!) {
    project(slug: $project) {
      study(id: $id) {
        convergence {
          run {
            id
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
            referencePhotos
            levels {
              photos
              noise
              error {
                mean
                interval
              }
              independent {
                mean
                interval
              }
            }
            images {
              identity
              caption
              file
            }
          }
        }
      }
    }
  }
`);

export function ConvergencePage(): ReactNode {
  return <StudyPage kind="CONVERGENCE" results={Results} />;
}

function Results({ id }: { id: string }): ReactNode {
  const { run, result } = useProjectData(ConvergenceStudy, { id }).study.convergence ?? {};
  if (!run || !result) return null;
  type Level = (typeof result.levels)[number];
  return (
    <>
      <Answer>{result.headline}</Answer>
      <LeftOut {...result} />
      <Figure figure={convergenceFigure(result)} />
      <Images run={run} images={result.images} />
      <DataTable
        title="Differences in grey levels"
        rows={result.levels}
        columns={[
          { header: 'Photos', value: ({ photos }) => photos, format: count },
          greyLevelColumn<Level>('From the reference', ({ error }) => error),
          { header: 'Pure noise', value: ({ noise }) => noise, format: (noise) => decimal(noise, 1) },
          greyLevelColumn<Level>('Between independent sets', ({ independent }) => independent),
        ]}
      />
      <Method>{result.methods}</Method>
    </>
  );
}

interface ImagesProps {
  run: { id: string };
  images: { identity: string; caption: string; file: string }[];
}

function Images({ run, images }: ImagesProps): ReactNode {
  const urlOf = useRunFileUrl();
  const people = [...new Set(images.map(({ identity }) => identity))];
  const [person, setPerson] = useUrlChoice('person', people);
  const own = images.filter(({ identity }) => identity === person);
  // Each average comes with its difference, and the reference is last.
  const columns = own.flatMap((_, i) => (i % 2 === 0 ? [own.slice(i, i + 2)] : []));
  return (
    <Section
      title="Difference images"
      description="Red is where an average is lighter than the reference, and blue where it is darker."
      actions={<Select aria-label="Person" searchable data={people} value={person} onChange={setPerson} />}
    >
      <Paper withBorder p="md">
        <SimpleGrid cols={{ base: 3, sm: 5 }}>
          {columns.map((column) => (
            <Stack key={column[0].file} gap="xs">
              {column.map(({ file, caption }) => (
                <FaceImage key={file} src={urlOf(run, file)} caption={caption} of={person} />
              ))}
            </Stack>
          ))}
        </SimpleGrid>
      </Paper>
    </Section>
  );
}
