import { counted, significant } from '@likeness/figures/numbers';
import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { graphql, request, useAction, useProjectData } from '../api';
import { confirm, DataTable, RunState, usePaging, useProject, type Column } from '../blocks';
import type { PairsOfSetQuery } from '../generated/graphql';
import { Warnings } from '../upload/warnings';

const Pairs = graphql(`
  query PairsOfSet($project: String!, $id: ID!, $first: Int!, $offset: Int!) {
    project(slug: $project) {
      pairSet(id: $id) {
        pairs(first: $first, offset: $offset) {
          totalCount
          nodes {
            id
            name
            probe
            target
            same
            attributes {
              name
              value
            }
          }
        }
      }
    }
  }
`);

const Scores = graphql(`
  query ScoresOfPairSet($project: String!, $id: ID!) {
    project(slug: $project) {
      pairSet(id: $id) {
        scores {
          run {
            ...RunState
          }
          result {
            pairIds
            scoreSets {
              label
              scores
              found
              missing
              conflicts
              problem
            }
          }
        }
      }
    }
  }
`);

const Remove = graphql(`
  mutation RemovePair($project: String!, $id: ID!) {
    pairDelete(project: $project, id: $id) {
      errors {
        field
        message
        remedy
      }
    }
  }
`);

type Pair = NonNullable<PairsOfSetQuery['project']>['pairSet']['pairs']['nodes'][number];

const nameColumns: Column<Pair>[] = [
  { header: 'Pair', value: ({ name }) => name },
  { header: 'Probe', value: ({ probe }) => probe },
  { header: 'Target', value: ({ target }) => target },
  { header: 'Same person', value: ({ same }) => same },
  {
    header: 'Difficulty',
    value: ({ attributes }) => attributes.find(({ name }) => name === 'difficulty')?.value,
  },
];

export function ChosenPairs({ id, name }: { id: string; name: string }): ReactNode {
  const { slug: project } = useProject();
  const paging = usePaging(20);
  const { nodes, totalCount } = useProjectData(Pairs, { id, ...paging.variables }).pairSet.pairs;
  const { run, result } = useProjectData(Scores, { id }).pairSet.scores;
  const remove = useAction(Remove, { done: 'Pair removed.' });
  const places = new Map(result?.pairIds.map((pairId, place) => [pairId, place]));
  const sets = result?.scoreSets ?? [];

  const warnings = sets.flatMap(({ label, missing, conflicts, problem }) => [
    problem ??
      (missing > 0 &&
        `${label} has no score for ${missing === totalCount ? 'any' : missing} of the ${counted(totalCount, 'pair')}.`),
    conflicts > 0 && `The scores of ${label} dispute the truth of ${counted(conflicts, 'pair')}.`,
  ]);
  const scoreColumns = sets
    .filter(({ found }) => found.includes(true))
    .map(({ label, scores, found }): Column<Pair> => ({
      header: label,
      value: (pair) =>
        scores[places.get(pair.id) ?? -1] ?? (found[places.get(pair.id) ?? -1] ? 'failed' : 'missing'),
      format: significant,
    }));

  async function removePair(pair: Pair): Promise<void> {
    if (
      await confirm({
        title: 'Remove this pair?',
        message: 'No other pair takes its place.',
        action: 'Remove pair',
      })
    )
      await remove.run({ id: pair.id });
  }

  const fetchPage = async (page: typeof paging.variables): Promise<Pair[]> =>
    (await request(Pairs, { project, id, ...page })).project?.pairSet.pairs.nodes ?? [];

  return (
    <>
      <RunState run={run} />
      <Warnings warnings={warnings.filter((warning) => warning !== false)} />
      <DataTable
        title={`Scores of ${name}`}
        rows={nodes}
        paging={{ ...paging, totalCount, fetchPage }}
        columns={[
          ...nameColumns.filter(({ value }) => nodes.some((pair) => value?.(pair) != null)),
          ...scoreColumns,
          {
            header: 'Actions',
            render: (pair) => (
              <Button variant="subtle" size="compact-xs" onClick={() => removePair(pair)}>
                Remove
              </Button>
            ),
          },
        ]}
      />
    </>
  );
}
