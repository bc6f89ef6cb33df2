'use client';

import { count, dateTime } from '@likeness/figures/numbers';
import { Paper } from '@mantine/core';
import type { ReactNode } from 'react';
import { graphql, useProjectData } from '../api';
import { DataTable, IfMay, Page, ProjectLink, Section, useUrlState } from '../blocks';
import { NoScores } from '../scores/no-scores';
import { PairLookUp } from './pair-look-up';
import { PairSetPage } from './pair-set-page';
import { SelectionForm } from './selection-form';

const PairSets = graphql(`
  query AllPairSets($project: String!) {
    project(slug: $project) {
      scoreSets {
        totalCount
      }
      pairSets(first: 1000) {
        nodes {
          id
          name
          pairCount
          createdAt
          chosenBy {
            label
          }
          selection {
            algorithm
          }
        }
      }
    }
  }
`);

export function PairsPage(): ReactNode {
  const [id] = useUrlState('id');
  return id ? <PairSetPage key={id} id={id} /> : <AllPairSets />;
}

function AllPairSets(): ReactNode {
  const { scoreSets, pairSets } = useProjectData(PairSets);
  const hasScores = scoreSets.totalCount > 0;
  return (
    <Page
      title="Pairs"
      description="Choose easy and difficult pairs for people to judge, by how far a baseline algorithm’s score lies from the mean of its class."
    >
      {hasScores ? (
        <IfMay to="edit">
          <Section title="Choose pairs">
            <Paper withBorder p="md">
              <SelectionForm />
            </Paper>
          </Section>
        </IfMay>
      ) : (
        <NoScores>
          Pairs are chosen by a baseline algorithm’s scores. Upload those first: the more pairs they cover,
          the better.
        </NoScores>
      )}
      {pairSets.nodes.length > 0 && (
        <Section title="Pair sets">
          <DataTable
            title="Pair sets"
            rows={pairSets.nodes}
            columns={[
              {
                header: 'Name',
                value: ({ name }) => name,
                render: ({ id, name }) => (
                  <ProjectLink to="/pairs" with={{ id }}>
                    {name}
                  </ProjectLink>
                ),
              },
              { header: 'Pairs', value: ({ pairCount }) => pairCount, format: count },
              {
                header: 'Chosen by',
                value: ({ chosenBy, selection }) => chosenBy?.label ?? selection?.algorithm,
              },
              {
                header: 'Made',
                value: ({ createdAt }) => createdAt,
                render: ({ createdAt }) => dateTime(createdAt),
              },
            ]}
          />
        </Section>
      )}
      {hasScores && <PairLookUp />}
    </Page>
  );
}
