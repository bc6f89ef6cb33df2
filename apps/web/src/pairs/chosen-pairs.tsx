import { counted, significant } from '@likeness/figures/numbers';
import { Text, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { graphql, request, useProjectData } from '../api';
import {
  Controls,
  DataTable,
  EditButton,
  RunState,
  usePaging,
  useProject,
  useUrlState,
  type Column,
} from '../blocks';
import { describeAttributes } from '../experiments/wording';
import type { PairsOfSetQuery } from '../generated/graphql';
import { Warnings } from '../upload/warnings';
import { PairForm } from './pair-form';

const Pairs = graphql(`
  query PairsOfSet($project: String!, $id: ID!, $search: String, $first: Int!, $offset: Int!) {
    project(slug: $project) {
      pairSet(id: $id) {
        pairs(search: $search, first: $first, offset: $offset) {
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

type Pair = NonNullable<PairsOfSetQuery['project']>['pairSet']['pairs']['nodes'][number];

const nameColumns: Column<Pair>[] = [
  { header: 'Pair', value: ({ name }) => name },
  { header: 'Probe', value: ({ probe }) => probe },
  { header: 'Target', value: ({ target }) => target },
  { header: 'Same person', value: ({ same }) => same },
  { header: 'Attributes', value: ({ attributes }) => describeAttributes(attributes) || null },
];

export function ChosenPairs({ id, name }: { id: string; name: string }): ReactNode {
  const { slug: project } = useProject();
  const paging = usePaging(20);
  const [search, setSearch] = useUrlState('search');
  const { nodes, totalCount } = useProjectData(Pairs, { id, search, ...paging.variables }).pairSet.pairs;
  const { run, result } = useProjectData(Scores, { id }).pairSet.scores;
  const places = new Map(result?.pairIds.map((pairId, place) => [pairId, place]));
  const sets = result?.scoreSets ?? [];

  const strangers = sets.filter(({ found, problem }) => !problem && !found.includes(true));
  const warnings = sets.flatMap(({ label, missing, conflicts, problem }) => [
    problem ??
      (missing > 0 &&
        missing < places.size &&
        `${label} has no score for ${missing} of the ${counted(places.size, 'pair')}.`),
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

  const fetchPage = async (page: typeof paging.variables): Promise<Pair[]> =>
    (await request(Pairs, { project, id, search, ...page })).project?.pairSet.pairs.nodes ?? [];

  return (
    <>
      <RunState run={run} />
      <Warnings warnings={warnings.filter((warning) => warning !== false)} />
      {strangers.length > 0 && (
        <Text size="sm" c="dimmed">
          None of these pairs was scored by{' '}
          {new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(strangers.map(({ label }) => label))}.
        </Text>
      )}
      <Controls>
        <TextInput
          label="Find a pair, photo or person"
          value={search ?? ''}
          onChange={({ target }) => {
            paging.setPage(1);
            setSearch(target.value || null);
          }}
        />
      </Controls>
      <DataTable
        empty="No pair has that in its names."
        title={`Scores of ${name}`}
        rows={nodes}
        paging={{ ...paging, totalCount, fetchPage }}
        columns={[
          ...nameColumns.filter(({ value }) => nodes.some((pair) => value?.(pair) != null)),
          ...scoreColumns,
          {
            header: 'Actions',
            render: (pair) => (
              <EditButton of={pair.name ?? `${pair.probe} / ${pair.target}`}>
                {(close) => <PairForm pair={pair} onDone={close} />}
              </EditButton>
            ),
          },
        ]}
      />
    </>
  );
}
