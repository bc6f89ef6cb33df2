'use client';

import { rocFigure } from '@likeness/figures/plots';
import { Button, Grid, Text } from '@mantine/core';
import { IconUpload } from '@tabler/icons-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { graphql, useProjectData } from '../api';
import {
  DataTable,
  Figure,
  IfMay,
  Page,
  ProjectLink,
  RunState,
  Section,
  useHref,
  useProject,
} from '../blocks';
import { OpenExperiments } from '../design/open-experiments';
import { leaderOf } from '../scores/league';
import { fourPlaces, ratePercent } from '../scores/numbers';
import { axisFor, leaguesOf, type Standing } from '../scores/standings';
import { areas, Cards, firstSteps } from './cards';
import { Verdict } from './verdict';

const Overview = graphql(`
  query Overview($project: String!, $filter: PairFilterInput) {
    project(slug: $project) {
      scoreSets(first: 30) {
        totalCount
        nodes {
          ...Standing
        }
      }
      runs(status: [QUEUED, RUNNING], kind: ["import-scores", "roc"], first: 1) {
        nodes {
          ...RunState
        }
      }
    }
  }
`);

const MOST_DRAWN = 8;

export function OverviewPage(): ReactNode {
  const { name, description } = useProject();
  const { scoreSets, runs } = useProjectData(Overview);
  const [league] = leaguesOf(scoreSets.nodes);
  const isEmpty = scoreSets.totalCount === 0 && runs.nodes.length === 0;
  const isWhole = scoreSets.nodes.length === scoreSets.totalCount && runs.nodes.length === 0;
  const upload = (
    <IfMay to="edit">
      <Button
        component={Link}
        href={useHref()('/upload')}
        variant="default"
        leftSection={<IconUpload size={16} />}
      >
        Upload
      </Button>
    </IfMay>
  );
  return (
    <Page
      title={name}
      description={description}
      actions={upload}
      answer={league && isWhole && leaderOf(league)}
    >
      {league ? (
        <Curves league={league.slice(0, MOST_DRAWN)} total={scoreSets.totalCount} />
      ) : (
        <RunState run={runs.nodes[0] ?? scoreSets.nodes[0]?.rocAnalysis.run} />
      )}
      {isEmpty && (
        <IfMay to="edit">
          <Section title="Start with what you have" description="Any one of these is enough to begin.">
            <Cards cards={firstSteps} />
          </Section>
        </IfMay>
      )}
      <OpenExperiments />
      <Section title="What would you like to know?">
        <Cards cards={areas} />
      </Section>
    </Page>
  );
}

function Curves({ league, total }: { league: Standing[]; total: number }): ReactNode {
  return (
    <Grid>
      <Grid.Col span={{ base: 12, md: 7 }}>
        <Figure figure={rocFigure(league, { axis: axisFor(league) })} />
      </Grid.Col>
      <Grid.Col span={{ base: 12, md: 5 }}>
        <DataTable
          title="Algorithms"
          rows={league}
          columns={[
            {
              header: 'Algorithm',
              value: ({ name }) => name,
              render: ({ id, name }) => (
                <ProjectLink to="/algorithm" with={{ id }}>
                  {name}
                </ProjectLink>
              ),
            },
            { header: 'AUC', value: ({ auc }) => auc, format: fourPlaces },
            { header: 'Equal error rate', value: ({ eer }) => eer, format: ratePercent },
          ]}
        />
        <Text size="sm" c="dimmed" mt="sm">
          The{' '}
          <ProjectLink to="/leaderboard" underline="always">
            leaderboard
          </ProjectLink>{' '}
          has {total > league.length && `all ${total} sets of scores, with `}intervals and tests of the
          differences.
        </Text>
        <Verdict />
      </Grid.Col>
    </Grid>
  );
}
