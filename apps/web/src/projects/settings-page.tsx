'use client';
import { Button, Code, Group, Paper, Stack, TextInput } from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { graphql, useAction } from '../api';
import { IfMay, Page, Section, useProject } from '../blocks';
import { EraseByName } from '../erasure/erase-button';
import { ProjectForm } from './project-form';

const UpdateProject = graphql(`
  mutation UpdateProject($project: String!, $input: ProjectInput!) {
    projectUpdate(project: $project, input: $input) {
      errors {
        field
        message
        remedy
      }
    }
  }
`);

const DeleteProject = graphql(`
  mutation DeleteProject($project: String!) {
    projectDelete(project: $project) {
      errors {
        field
        message
        remedy
      }
    }
  }
`);

export function SettingsPage(): ReactNode {
  const project = useProject();
  const update = useAction(UpdateProject, { done: 'Saved.', inline: true });
  return (
    <Page
      title="Settings"
      description={
        <>
          Links and scripts know this project as <Code>{project.slug}</Code>, whatever its name.
        </>
      }
    >
      <Stack maw={680}>
        <Paper withBorder p="lg">
          <IfMay to="own" otherwise="disable">
            <ProjectForm
              label="Save"
              initial={project}
              action={update}
              onSubmit={(input) => update.run({ input })}
            />
          </IfMay>
        </Paper>
        <IfMay to="own">
          <Paper withBorder p="lg">
            <EraseByName />
          </Paper>
          <Paper withBorder p="lg">
            <Deletion />
          </Paper>
        </IfMay>
      </Stack>
    </Page>
  );
}

function Deletion(): ReactNode {
  const { slug } = useProject();
  const [typed, setTyped] = useInputState('');
  const remove = useAction(DeleteProject, { leaveTo: '/' });
  return (
    <Section
      title="Delete this project"
      description="Its photos, scores, trials and results go for good. Only an earlier backup can bring them back."
    >
      <Group align="flex-end">
        <TextInput label={`Type “${slug}” to confirm`} value={typed} onChange={setTyped} flex={1} />
        <Button color="red" disabled={typed !== slug} loading={remove.pending} onClick={() => remove.run()}>
          Delete project
        </Button>
      </Group>
    </Section>
  );
}
