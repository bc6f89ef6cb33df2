import { percent } from '@likeness/figures/numbers';
import { contaminationCurvesFigure } from '@likeness/figures/plots';
import type { ReactNode } from 'react';
import { graphql } from '../api';
import { DataTable, Figure, ProjectLink } from '../blocks';
import type { TestOutcomesFragment } from '../generated/graphql';
import { matcherNames } from '../matchers/matchers';
import { Finding } from '../studies/finding';

graphql(`
  fragment TestOutcomes on ContaminationTest {
    id
    name
    parameters {
      matcher
    }
    outcomes {
      matcher
      analysis {
        run {
          ...RunState
        }
        result {
          levels {
            share
            hitRate
            interval
          }
          breakingPoint {
            share
          }
        }
      }
    }
  }
`);

type Outcome = TestOutcomesFragment['outcomes'][number];
type Row = { id: string; name: string; matcher: Outcome['matcher'] } & Partial<Outcome['analysis']>;

/** More curves than this cannot be told apart. */
const MOST_CURVES = 8;

/** A row and a curve for each test with each matcher that it has been run with. */
export function Outcomes({ title, tests }: { title: string; tests: TestOutcomesFragment[] }): ReactNode {
  const rows = tests.flatMap(({ id, name, parameters, outcomes }): Row[] =>
    outcomes.length > 0
      ? outcomes.map(({ matcher, analysis }) => ({ id, name, matcher, ...analysis }))
      : [{ id, name, matcher: parameters.matcher ?? 'PCA' }],
  );
  const severalMatchers = new Set(rows.map(({ matcher }) => matcher)).size > 1;
  const curves = rows.flatMap(({ name, matcher, run, result }) => {
    if (!result) return [];
    const parts = [
      (tests.length > 1 || !severalMatchers) && name,
      severalMatchers && matcherNames[matcher],
      run?.outOfDate && 'out of date',
    ];
    return { name: parts.filter(Boolean).join(', '), levels: result.levels };
  });
  return (
    <>
      {curves.length > 0 && curves.length <= MOST_CURVES && (
        <Figure figure={contaminationCurvesFigure(curves)} />
      )}
      <DataTable
        title={title}
        rows={rows}
        empty="No tests yet."
        columns={[
          {
            header: 'Test',
            value: ({ name }) => name,
            render: ({ id, name, matcher }) => (
              <ProjectLink to="/contamination/test" with={{ id, matcher }}>
                {name}
              </ProjectLink>
            ),
          },
          { header: 'Matcher', value: ({ matcher }) => matcherNames[matcher] },
          {
            header: 'Pure hit rate',
            value: ({ result }) => result?.levels[0].hitRate,
            format: (rate) => percent(rate),
          },
          {
            header: 'Breaks at',
            value: ({ result }) => result?.breakingPoint?.share,
            format: (share) => percent(share, 0),
            render: ({ result }) =>
              result && !result.breakingPoint ? 'No level tried' : percent(result?.breakingPoint?.share, 0),
          },
          {
            header: 'State',
            value: ({ run }) => (run?.outOfDate ? 'OUT_OF_DATE' : run?.status),
            render: ({ run }) => (
              <Finding run={run}>{run?.status === 'SUCCEEDED' && !run.outOfDate && 'Up to date'}</Finding>
            ),
          },
        ]}
      />
    </>
  );
}
