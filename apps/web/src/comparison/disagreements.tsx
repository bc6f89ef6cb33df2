import { count, decimal, percent, significant } from '@likeness/figures/numbers';
import { Box, Group, Image, Select, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { graphql, useProjectData } from '../api';
import { DataTable, RunState, Section, useUrlState } from '../blocks';
import type { TrialChoice } from './trial-choice';

const DisagreementsQuery = graphql(`
  query Disagreements(
    $project: String!
    $experiments: [ID!]
    $scoreSets: [ID!]
    $where: [TrialFilter!]
    $pool: Boolean
    $maxAge: Int
    $condition: String
  ) {
    project(slug: $project) {
      disagreements(
        experiments: $experiments
        scoreSets: $scoreSets
        where: $where
        pool: $pool
        maxAge: $maxAge
        condition: $condition
      ) {
        run {
          ...RunState
        }
        result {
          pairs
          algorithms {
            name
            rankCorrelation
            pairs {
              pair
              probe
              target
              same
              ratings
              meanRating
              score
              peopleRank
              algorithmRank
              favours
              probePhoto {
                name
                thumbnailUrl
              }
              targetPhoto {
                name
                thumbnailUrl
              }
            }
          }
        }
      }
    }
  }
`);

function Thumbnail({ name, url }: { name: string; url: string }): ReactNode {
  return (
    <Box w={120} title={name}>
      <Image src={url} alt={name} h={120} fit="contain" radius="sm" />
      <Text fz={11} c="dimmed" truncate aria-hidden>
        {name.split('/').at(-1)}
      </Text>
    </Box>
  );
}

export function Disagreements({
  variables,
}: {
  variables: TrialChoice['variables'] & { condition: string | null };
}): ReactNode {
  const { disagreements } = useProjectData(DisagreementsQuery, variables);
  const [name, setName] = useUrlState('algorithm');
  const result = disagreements?.result;
  const algorithm = result?.algorithms.find((each) => each.name === name) ?? result?.algorithms[0];
  const rank = (share: number | null): string => percent(share, 0);
  return (
    <Section
      title="Where people and an algorithm disagree"
      description="The pairs that the crowd and the algorithm rank furthest apart, from least alike (0%) to most alike (100%)."
      actions={
        algorithm && (
          <Select
            aria-label="Algorithm"
            data={result?.algorithms.map((each) => each.name)}
            value={algorithm.name}
            onChange={setName}
            allowDeselect={false}
          />
        )
      }
    >
      <RunState run={disagreements?.run} />
      {result && !algorithm && <Text c="dimmed">No algorithm has scored these pairs.</Text>}
      {result && algorithm && (
        <>
          <Text size="sm">
            Over {count(result.pairs)} pairs, the rank correlation of {algorithm.name} with people’s mean
            rating is {decimal(algorithm.rankCorrelation, 2)}.
          </Text>
          <DataTable
            title={`Disagreements with ${algorithm.name}`}
            rows={algorithm.pairs}
            pageSize={10}
            columns={[
              {
                header: 'Pair',
                value: ({ pair }) => pair,
                render: ({ pair, probePhoto, targetPhoto }) =>
                  probePhoto?.thumbnailUrl && targetPhoto?.thumbnailUrl ? (
                    <Group gap="xs" wrap="nowrap">
                      <Thumbnail name={probePhoto.name} url={probePhoto.thumbnailUrl} />
                      <Thumbnail name={targetPhoto.name} url={targetPhoto.thumbnailUrl} />
                    </Group>
                  ) : (
                    pair
                  ),
              },
              { header: 'Truth', value: ({ same }) => (same ? 'Match' : 'Non-match') },
              { header: 'Ratings', value: ({ ratings }) => ratings, format: count },
              {
                header: 'Mean rating',
                value: ({ meanRating }) => meanRating,
                format: (value) => decimal(value, 2),
              },
              { header: 'Score', value: ({ score }) => score ?? 'failed', format: significant },
              { header: 'People’s rank', value: ({ peopleRank }) => peopleRank, format: rank },
              { header: 'Algorithm’s rank', value: ({ algorithmRank }) => algorithmRank, format: rank },
              {
                header: 'Nearer the truth',
                value: ({ favours }) => (favours === 'people' ? 'People' : algorithm.name),
              },
            ]}
          />
        </>
      )}
    </Section>
  );
}
