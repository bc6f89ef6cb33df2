import { count, decimal } from '@likeness/figures/numbers';
import { Alert } from '@mantine/core';
import { IconInfoCircle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { graphql, useOptionalData } from '../api';
import type { ComparisonPanelFragment } from '../generated/graphql';

const WholeAucs = graphql(`
  query WholeAucs($project: String!) {
    project(slug: $project) {
      scoreSets(first: 200) {
        nodes {
          label
          rocAnalysis {
            run {
              status
            }
            result {
              auc
              matches
              nonMatches
            }
          }
        }
      }
    }
  }
`);

const NOTABLE_GAP = 0.05;

/** Pairs are often picked because algorithms get them wrong, and a verdict on those is easily read as a general one. */
export function UntypicalPairs({ panel }: { panel: ComparisonPanelFragment }): ReactNode {
  const sets = useOptionalData(WholeAucs, {}).data?.project?.scoreSets.nodes ?? [];
  const sentences = panel.algorithms.flatMap(({ name, auc }) => {
    const whole = sets.find(({ label }) => label === name)?.rocAnalysis.result;
    if (!whole || auc == null || Math.abs(whole.auc - auc) < NOTABLE_GAP) return [];
    const pairs = count(whole.matches + whole.nonMatches);
    return `${name} has an AUC of ${decimal(auc)} here, and ${decimal(whole.auc)} on all ${pairs} pairs that it scored.`;
  });
  if (sentences.length === 0) return null;
  return (
    <Alert color="gray" icon={<IconInfoCircle />} py="xs">
      <strong>The result holds for these {count(panel.pairs)} pairs only.</strong> {sentences.join(' ')}
    </Alert>
  );
}
