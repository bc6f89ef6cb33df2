import { dateTime } from '@likeness/figures/numbers';
import type { ReactNode } from 'react';
import { graphql, request, useProjectData, useProjectSlug } from '../api';
import { DataTable, Section, usePaging } from '../blocks';
import { describeDecision, UndoButton } from './decision';

const PhotoDecisions = graphql(`
  query PhotoDecisions($project: String!, $first: Int!, $offset: Int!) {
    project(slug: $project) {
      photoDecisions(first: $first, offset: $offset) {
        totalCount
        nodes {
          id
          verdict
          decidedBy
          decidedAt
          undoneAt
          photo {
            name
          }
          from {
            name
          }
          to {
            name
          }
        }
      }
    }
  }
`);

export function DecisionLog(): ReactNode {
  const paging = usePaging(10, 'decisionPage');
  const project = useProjectSlug();
  const { nodes, totalCount } = useProjectData(PhotoDecisions, paging.variables).photoDecisions;
  if (totalCount === 0) return null;
  return (
    <Section title="Decisions">
      <DataTable
        title="Decisions"
        rows={nodes}
        paging={{
          ...paging,
          totalCount,
          fetchPage: async (page) =>
            (await request(PhotoDecisions, { project, ...page })).project?.photoDecisions.nodes ?? [],
        }}
        columns={[
          { header: 'Photo', value: ({ photo }) => photo.name },
          { header: 'Was under', value: ({ from }) => from?.name },
          { header: 'Decision', value: describeDecision },
          { header: 'By', value: ({ decidedBy }) => decidedBy },
          {
            header: 'When',
            value: ({ decidedAt }) => decidedAt,
            render: ({ decidedAt }) => dateTime(decidedAt),
          },
          {
            header: 'Undone',
            value: ({ undoneAt }) => undoneAt,
            render: ({ id, undoneAt }) => (undoneAt ? dateTime(undoneAt) : <UndoButton id={id} />),
          },
        ]}
      />
    </Section>
  );
}
