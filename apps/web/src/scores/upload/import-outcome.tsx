import { counted } from '@likeness/figures/numbers';
import { Button, Group, List, Stack } from '@mantine/core';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { graphql, isActive, useProjectData } from '../../api';
import { Answer, ProjectLink, RunState, useHref } from '../../blocks';
import { Warnings } from '../../upload/warnings';

const Outcome = graphql(`
  query ScoreImportOutcome($project: String!, $run: ID!) {
    project(slug: $project) {
      scoreImport(run: $run) {
        run {
          ...RunState
        }
        result {
          scoreSets {
            id
            algorithm
            added
          }
          warnings
        }
      }
    }
  }
`);

export function ImportOutcome({ runId, onBack }: { runId: string; onBack(): void }): ReactNode {
  const { run, result } = useProjectData(Outcome, { run: runId }).scoreImport;
  const href = useHref();
  if (!result) {
    return (
      <Stack>
        <RunState run={run} />
        {!isActive(run) && (
          <Group>
            <Button onClick={onBack}>Change how the files are read</Button>
          </Group>
        )}
      </Stack>
    );
  }
  const { scoreSets, warnings } = result;
  const added = scoreSets.filter((set) => set.added).length;
  return (
    <Stack>
      <Answer>
        {added > 0
          ? `Imported the scores of ${counted(added, 'algorithm')}.`
          : 'The project holds these scores already, so nothing was added.'}
      </Answer>
      <List>
        {scoreSets.map(({ id, algorithm, added: isNew }) => (
          <List.Item key={id}>
            <ProjectLink to="/algorithm" with={{ id }} underline="always">
              {algorithm}
            </ProjectLink>
            {!isNew && ' (already here)'}
          </List.Item>
        ))}
      </List>
      <Warnings warnings={warnings} />
      <Group>
        <Button
          component={Link}
          href={scoreSets.length > 1 ? href('/leaderboard') : href('/algorithm', { id: scoreSets[0].id })}
        >
          {scoreSets.length > 1 ? 'See the ROCs' : 'See the ROC'}
        </Button>
        <Button variant="default" component={Link} href={href('/upload')}>
          Upload more scores
        </Button>
        <Button variant="default" component={Link} href={href('/upload', { kind: 'trials' })}>
          Upload people’s ratings
        </Button>
      </Group>
    </Stack>
  );
}
