import { Button, Group, Paper, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { graphql, useOptionalData } from '../api';
import { ProjectLink } from '../blocks';

const ExperimentLinks = graphql(`
  query ExperimentLinks($project: String!) {
    project(slug: $project) {
      experiments(first: 1000) {
        nodes {
          id
          name
          design {
            state
            link
          }
        }
      }
    }
  }
`);

/** A line for each experiment whose link is open. */
export function OpenExperiments(): ReactNode {
  const experiments = useOptionalData(ExperimentLinks, {}).data?.project?.experiments.nodes ?? [];
  const open = experiments.filter(({ design }) => design?.state === 'OPEN');
  return open.map(({ id, name, design }) => (
    <Paper key={id} withBorder px="md" py="xs">
      <Group justify="space-between">
        <Text size="sm">
          The experiment{' '}
          <ProjectLink to="/experiments/experiment" with={{ id }}>
            {name}
          </ProjectLink>{' '}
          is open to participants.
        </Text>
        {design?.link && (
          <Button size="xs" variant="light" component="a" href={design.link} target="_blank">
            Take it
          </Button>
        )}
      </Group>
    </Paper>
  ));
}
