import { count, interval, pValue, signed } from '@likeness/figures/numbers';
import type { ReactNode } from 'react';
import { graphql, useProjectData } from '../api';
import { DataTable, RunState, Section } from '../blocks';
import type { Filter } from './filter';
import type { Standing } from './standings';

const Tests = graphql(`
  query PairedTests($project: String!, $ids: [ID!], $filter: PairFilterInput) {
    project(slug: $project) {
      algorithmTests(scoreSets: $ids, filter: $filter) {
        run {
          ...RunState
        }
        result {
          tests {
            first
            second
            matches
            nonMatches
            difference
            interval
            p
            adjustedP
          }
        }
      }
    }
  }
`);

const MOST_TESTED = 20;
const difference = (value: number | null): string => signed(value, 4);

interface PairedTestsProps {
  standings: Standing[];
  filter: Filter;
  /** By the label that the server knows. */
  shownNames: Map<string, string>;
  blind: boolean;
}

export function PairedTests(props: PairedTestsProps): ReactNode {
  const limit =
    props.standings.length > MOST_TESTED ? ` Only the first ${MOST_TESTED} algorithms are tested.` : '';
  return (
    <Section
      title="Are the differences real?"
      description={`Paired tests of AUC, each on the pairs that both algorithms scored.${limit}`}
    >
      <TestTable {...props} />
    </Section>
  );
}

function TestTable({ standings, filter, shownNames, blind }: PairedTestsProps): ReactNode {
  const ids = standings.slice(0, MOST_TESTED).map(({ id }) => id);
  const { run, result } = useProjectData(Tests, { ids, filter }).algorithmTests;
  const unnamed = { message: 'The tests could not be made.', remedy: 'Show the names to see why.' };
  if (!result) return <RunState run={blind && run.failure ? { ...run, failure: unnamed } : run} />;
  const tests = result.tests.map((test) => ({
    ...test,
    first: shownNames.get(test.first),
    second: shownNames.get(test.second),
  }));
  return (
    <DataTable
      title="Paired tests"
      rows={tests}
      pageSize={10}
      empty="No two algorithms share pairs of both classes."
      columns={[
        { header: 'First', value: ({ first }) => first },
        { header: 'Second', value: ({ second }) => second },
        { header: 'Shared pairs', value: ({ matches, nonMatches }) => matches + nonMatches, format: count },
        { header: 'AUC difference', value: (test) => test.difference, format: difference },
        { header: '95% interval', value: (test) => interval(test.interval, difference) },
        { header: 'p', value: ({ p }) => p, format: pValue },
        { header: 'Adjusted p', value: ({ adjustedP }) => adjustedP, format: pValue },
        {
          header: 'Verdict',
          value: ({ adjustedP, first, second, ...test }) =>
            adjustedP != null && adjustedP < 0.05
              ? `${test.difference > 0 ? first : second} is better`
              : 'Undecided',
        },
      ]}
    />
  );
}
