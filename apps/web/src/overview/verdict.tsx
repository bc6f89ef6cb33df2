import { Paper, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { graphql, useOptionalData } from '../api';
import { ProjectLink } from '../blocks';
import { MAX_AGE } from '../comparison/basis';

const Headline = graphql(`
  query ComparisonHeadline($project: String!, $maxAge: Int) {
    project(slug: $project) {
      comparison(maxAge: $maxAge) {
        run {
          status
        }
        result {
          conditions {
            condition
            overall {
              headline
            }
          }
        }
      }
    }
  }
`);

/** What the comparison's page opens on, in a project that has trials. */
export function Verdict(): ReactNode {
  const shown = useOptionalData(Headline, { maxAge: MAX_AGE }).data?.project?.comparison?.result
    ?.conditions[0];
  if (!shown) return null;
  return (
    <Paper withBorder p="md" mt="md">
      <Text fw={600} mb={4}>
        <ProjectLink to="/comparison">People and algorithms</ProjectLink>
      </Text>
      <Text size="sm">
        {shown.condition && `${shown.condition}: `}
        {shown.overall.headline}
      </Text>
    </Paper>
  );
}
