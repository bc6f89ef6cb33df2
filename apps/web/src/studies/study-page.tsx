import { Alert, Button, Grid, Select, Stack } from '@mantine/core';
import { IconFlask, IconPlus } from '@tabler/icons-react';
import { Suspense, type ComponentType, type ReactNode } from 'react';
import { graphql, useAction, useProjectData } from '../api';
import {
  EmptyState,
  IfMay,
  Loading,
  Page,
  ProjectLink,
  ReportButton,
  RunState,
  useUrlState,
} from '../blocks';
import type { StudyKind } from '../generated/graphql';
import { PhotoWork } from '../photos/photo-work';
import { freeName } from './free-name';
import { studyKinds } from './kinds';
import { StudyForm } from './study-form';

graphql(`
  fragment StudyParameters on StudyParameters {
    matcher
    components
    aligned
    seed
    repeats
    photos
    design
    referencePhotos
    probesPerPerson
    people
    photosPerAverage
    identityDimensions
    identitySpread
    imageDimensions
    noise
  }
`);

const StudiesOfKind = graphql(`
  query StudiesOfKind($project: String!, $kind: StudyKind!) {
    project(slug: $project) {
      studyDefaults(kind: $kind) {
        ...StudyParameters
      }
      studies(kind: $kind, first: 1000) {
        nodes {
          id
          name
          notes
          lastRound
          parameters {
            ...StudyParameters
          }
          run {
            id
            status
          }
          outsideMatcher {
            run {
              id
              status
            }
          }
        }
      }
    }
  }
`);

const StudyRunState = graphql(`
  query StudyRunState($project: String!, $id: ID!) {
    project(slug: $project) {
      study(id: $id) {
        id
        lastRound
        run {
          ...RunState
        }
      }
    }
  }
`);

const RunStudy = graphql(`
  mutation RunStudy($project: String!, $id: ID!) {
    studyRun(project: $project, id: $id) {
      errors {
        field
        message
        remedy
      }
    }
  }
`);

const NEW = 'new';

type Results = ComponentType<{ id: string }>;

/** What the pages of all studies share: the saved studies of a kind, their parameters, and the state of the run. */
export function StudyPage({ kind, results }: { kind: StudyKind; results: Results }): ReactNode {
  const { title, description } = studyKinds[kind];
  const { studies, studyDefaults } = useProjectData(StudiesOfKind, { kind });
  const [chosen, choose] = useUrlState('id');
  const study = chosen === null ? studies.nodes.at(0) : studies.nodes.find(({ id }) => id === chosen);
  const blank = { name: freeName(title, studies.nodes), notes: '', parameters: studyDefaults };
  return (
    <Page
      title={title}
      description={
        <>
          {description}{' '}
          <ProjectLink to="/studies" underline="always">
            All studies
          </ProjectLink>
        </>
      }
      actions={
        <>
          {studies.nodes.length > (study ? 1 : 0) && (
            <Select
              aria-label="Saved study"
              placeholder="Open a saved study"
              data={studies.nodes.map(({ id, name }) => ({ value: id, label: name }))}
              value={study?.id ?? null}
              allowDeselect={false}
              onChange={choose}
            />
          )}
          <ReportButton run={kind === 'OUTSIDE_MATCHER' ? study?.outsideMatcher?.run : study?.run} />
          {study && (
            <IfMay to="edit">
              <Button variant="default" leftSection={<IconPlus size={16} />} onClick={() => choose(NEW)}>
                New study
              </Button>
            </IfMay>
          )}
        </>
      }
    >
      {kind !== 'SIMULATION' && <PhotoWork />}
      <Grid>
        <Grid.Col span={{ base: 12, md: 8.6 }}>
          {study ? (
            <Suspense key={study.id} fallback={<Loading />}>
              <Outcome id={study.id} results={results} />
            </Suspense>
          ) : (
            <EmptyState title="A new study" icon={IconFlask}>
              Check its parameters, then choose “Save and run”.
            </EmptyState>
          )}
        </Grid.Col>
        <Grid.Col span={{ base: 12, md: 3.4 }}>
          <IfMay to="edit" otherwise="disable">
            <StudyForm key={study?.id ?? NEW} kind={kind} study={study ?? blank} onCreated={choose} />
          </IfMay>
        </Grid.Col>
      </Grid>
    </Page>
  );
}

function Outcome({ id, results: Shown }: { id: string; results: Results }): ReactNode {
  const { run, lastRound } = useProjectData(StudyRunState, { id }).study;
  const rerun = useAction(RunStudy);
  const start = (): unknown => rerun.run({ id });
  if (!run)
    return (
      <EmptyState
        title="No result"
        icon={IconFlask}
        action={
          <IfMay to="edit">
            <Button loading={rerun.pending} onClick={start}>
              Run it again
            </Button>
          </IfMay>
        }
      >
        Its last result was deleted together with photos that it used.
      </EmptyState>
    );
  return (
    <Stack gap="lg">
      {/* A rerun would make a new export, and so put away scores that took someone else's time. */}
      {run.outOfDate && lastRound > 0 ? (
        <Alert color="yellow" py="xs">
          This result is out of date: the photos have changed since they were exported. Make a new study to
          export them as they are today.
        </Alert>
      ) : (
        <RunState run={run} onRerun={start} />
      )}
      {run.status === 'SUCCEEDED' && <Shown key={run.id} id={id} />}
    </Stack>
  );
}
