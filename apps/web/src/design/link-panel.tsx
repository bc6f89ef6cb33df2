import { count, counted } from '@likeness/figures/numbers';
import { Alert, Badge, Button, Group, Paper, Stack, Text, Title } from '@mantine/core';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { graphql, useAction, useOptionalData, useProjectData } from '../api';
import { RunState, useHref } from '../blocks';
import { RedesignExperiment } from './design-form';
import { LinkControls } from './link-controls';

const ExperimentLink = graphql(`
  query ExperimentLink($project: String!, $id: ID!) {
    project(slug: $project) {
      experiment(id: $id) {
        design {
          link
          state
          maxParticipants
          settings {
            idParameter
            practiceTrials
          }
          preparation {
            ...RunState
          }
          progress {
            begun
            finished
            trialsEach
            practiceTrials
          }
          missingPairs(first: 20) {
            totalCount
            nodes {
              id
              name
              probe
              target
            }
          }
        }
      }
    }
  }
`);

const POLL_MS = 3000;

const badges = {
  OPEN: <Badge color="teal">Open</Badge>,
  FINISHING: <Badge color="yellow">Only for those who have begun</Badge>,
  CLOSED: <Badge color="gray">Closed</Badge>,
};

/** Nothing for an experiment whose trials were imported. */
export function LinkPanel({ experiment: id }: { experiment: string }): ReactNode {
  const href = useHref();
  const prepare = useAction(RedesignExperiment);
  const { design } = useProjectData(ExperimentLink, { id }).experiment;
  // It shares its cache with the query above, and so keeps that fresh.
  useOptionalData(ExperimentLink, design ? { id } : null, { pollEvery: POLL_MS });
  if (!design) return null;
  const { link, state, maxParticipants, settings, preparation, progress, missingPairs } = design;
  const isFrozen = progress.begun > 0;
  const unlisted = missingPairs.totalCount - missingPairs.nodes.length;
  return (
    <Paper component="section" aria-label="In the browser" withBorder p="md">
      <Stack gap="sm">
        <Group justify="space-between">
          <Group gap="sm">
            <Title order={2}>In the browser</Title>
            {badges[state]}
          </Group>
          <Group gap="xs">
            {!preparation && (
              <Button variant="default" size="xs" component="a" href={`/take?preview=${id}`} target="_blank">
                Preview
              </Button>
            )}
            {link &&
              [...(isFrozen ? [] : [['Edit the design', 'id']]), ['Copy the design', 'copy']].map(
                ([label, parameter]) => (
                  <Button
                    key={label}
                    variant="default"
                    size="xs"
                    component={Link}
                    prefetch={false}
                    href={href('/experiments/design', { [parameter]: id })}
                  >
                    {label}
                  </Button>
                ),
              )}
          </Group>
        </Group>
        <RunState run={preparation} />
        {!preparation && (
          <Text size="sm" role="status">
            {counted(progress.trialsEach, 'trial')} each,{' '}
            {progress.practiceTrials > 0
              ? `after ${progress.practiceTrials} for practice`
              : 'with no practice'}
            {progress.practiceTrials < settings.practiceTrials && ' (the project has too few other photos)'}.{' '}
            {isFrozen
              ? `${count(progress.begun)} begun, ${count(progress.finished)} finished. The design is frozen.`
              : 'Nobody has begun.'}
          </Text>
        )}
        {missingPairs.totalCount > 0 && (
          <Alert
            color="yellow"
            title={`The project lacks a photo for ${counted(missingPairs.totalCount, 'pair')}`}
          >
            <Text size="sm" style={{ overflowWrap: 'anywhere' }}>
              {missingPairs.nodes
                .map(({ name, probe, target }) => (probe ? `${probe} with ${target}` : name))
                .join('; ')}
              {unlisted > 0 && `; and ${count(unlisted)} more`}.
            </Text>
            {link && !isFrozen && (
              <Button
                mt="xs"
                size="xs"
                variant="default"
                loading={prepare.pending}
                onClick={() => prepare.run({ id, input: {} })}
              >
                I have imported them: prepare again
              </Button>
            )}
          </Alert>
        )}
        {link && !preparation && (
          <LinkControls
            {...{ id, link, state, maxParticipants }}
            idParameter={settings.idParameter}
            hasMissingPairs={missingPairs.totalCount > 0}
          />
        )}
      </Stack>
    </Paper>
  );
}
