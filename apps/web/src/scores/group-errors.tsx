import { count, interval, smallPercent } from '@likeness/figures/numbers';
import { groupErrorsFigure } from '@likeness/figures/plots';
import { Select } from '@mantine/core';
import { Suspense, type ReactNode } from 'react';
import { graphql, useProjectData } from '../api';
import {
  Controls,
  DataTable,
  Figure,
  Loading,
  RunState,
  Section,
  useUrlChoice,
  useUrlState,
} from '../blocks';
import type { Filter } from './filter';

const Errors = graphql(`
  query AlgorithmGroupErrors(
    $project: String!
    $id: ID!
    $filter: PairFilterInput
    $attribute: String!
    $far: Float
  ) {
    project(slug: $project) {
      scoreSet(id: $id) {
        groupErrors(filter: $filter, attribute: $attribute, far: $far) {
          run {
            ...RunState
          }
          result {
            attribute
            threshold
            overall {
              ...ErrorsOfGroup
            }
            groups {
              ...ErrorsOfGroup
            }
          }
        }
      }
    }
  }
`);

graphql(`
  fragment ErrorsOfGroup on ErrorsOfGroup {
    group
    falseAccepts {
      pairs
      errors
      rate
      interval
    }
    falseRejects {
      pairs
      errors
      rate
      interval
    }
  }
`);

const fars = ['0.01', '0.1', '0.001', '0.0001'];

interface Scores {
  id: string;
  name: string;
  filter: Filter;
}

export function GroupErrors({ attributes, ...scores }: Scores & { attributes: string[] }): ReactNode {
  const [attribute, setAttribute] = useUrlState('by', attributes[0]);
  const [far, setFar] = useUrlChoice('at', fars);
  if (attributes.length === 0) return null;
  const rates = fars
    .toSorted((a, b) => Number(b) - Number(a))
    .map((value) => ({ value, label: smallPercent(Number(value)) }));
  return (
    <Section title="Errors by group" description="One threshold serves all groups, as it would in use.">
      <Controls>
        <Select
          label="Group by"
          allowDeselect={false}
          data={attributes}
          value={attribute}
          onChange={setAttribute}
        />
        <Select
          label="Overall false accept rate"
          allowDeselect={false}
          data={rates}
          value={far}
          onChange={setFar}
        />
      </Controls>
      <Suspense fallback={<Loading />}>
        <Rates {...scores} attribute={attribute} far={Number(far)} />
      </Suspense>
    </Section>
  );
}

function Rates({ name, ...variables }: Scores & { attribute: string; far: number }): ReactNode {
  const { run, result } = useProjectData(Errors, variables).scoreSet.groupErrors;
  if (!result) return <RunState run={run} />;
  return (
    <>
      <Figure figure={groupErrorsFigure({ ...result, name })} />
      <DataTable
        title={`Errors of ${name} by ${result.attribute}`}
        rows={[...result.groups, result.overall]}
        columns={[
          { header: 'Group', value: ({ group }) => group },
          { header: 'Non-match pairs', value: ({ falseAccepts }) => falseAccepts.pairs, format: count },
          {
            header: 'False accept rate',
            value: ({ falseAccepts }) => falseAccepts.rate,
            format: smallPercent,
          },
          {
            header: 'False accepts, 95%',
            value: ({ falseAccepts }) => interval(falseAccepts.interval, smallPercent),
          },
          { header: 'Match pairs', value: ({ falseRejects }) => falseRejects.pairs, format: count },
          {
            header: 'False reject rate',
            value: ({ falseRejects }) => falseRejects.rate,
            format: smallPercent,
          },
          {
            header: 'False rejects, 95%',
            value: ({ falseRejects }) => interval(falseRejects.interval, smallPercent),
          },
        ]}
      />
    </>
  );
}
