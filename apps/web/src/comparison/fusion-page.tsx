'use client';
import { decimal, interval } from '@likeness/figures/numbers';
import { fusionFigure } from '@likeness/figures/plots';
import type { ReactNode } from 'react';
import { graphql, useProjectData } from '../api';
import { DataTable, Figure, Page, RunState, useUrlState } from '../blocks';
import { NoTrials } from '../trials/no-trials';
import { BasisNotices } from './basis';
import { Disagreements } from './disagreements';
import { MethodsParagraph } from './methods-paragraph';
import { ConditionSelect, TrialControls, useLatestBasis, useTrialChoice } from './trial-choice';

const Fusion = graphql(`
  query Fusion(
    $project: String!
    $experiments: [ID!]
    $scoreSets: [ID!]
    $where: [TrialFilter!]
    $pool: Boolean
    $maxAge: Int
    $condition: String
  ) {
    project(slug: $project) {
      fusion(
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
          headline
          methods
          condition
          basis {
            ...Basis
          }
          series {
            algorithm
            points {
              people
              auc
              range
            }
          }
        }
      }
    }
  }
`);

export function FusionPage(): ReactNode {
  const choice = useTrialChoice();
  const [condition, setCondition] = useUrlState('condition');
  const { pool, experiments } = choice.variables;
  const variables = { ...choice.variables, condition: pool ? null : condition };
  const { fusion } = useProjectData(Fusion, variables);
  const result = fusion?.result;
  const basis = useLatestBasis(result?.basis);
  if (!fusion)
    return (
      <Page title="Fusion">
        <NoTrials />
      </Page>
    );

  const largest = result?.series[0].points.at(-1)?.people ?? 1;
  const sizes = [...new Set([0, 1, 2, 5, largest])].filter((size) => size <= largest);
  return (
    <Page
      title="Fusion"
      description="How accuracy grows when several people’s ratings are averaged, with or without an algorithm."
      answer={result?.headline}
      controls={
        <TrialControls choice={choice} basis={basis}>
          <ConditionSelect
            names={pool ? [] : (basis?.conditions ?? [])}
            value={condition ?? result?.condition}
            onChange={setCondition}
          />
        </TrialControls>
      }
    >
      <RunState run={fusion.run} />
      {result && (
        <>
          <BasisNotices basis={result.basis} />
          <Figure figure={fusionFigure(result)} />
          <DataTable
            title="AUC of teams"
            rows={result.series}
            columns={[
              { header: 'AUC', value: ({ algorithm }) => (algorithm ? `With ${algorithm}` : 'People alone') },
              ...sizes.map((size) => ({
                header: size === 0 ? 'Algorithm alone' : size === 1 ? '1 person' : `${size} people`,
                value: ({ points }: (typeof result.series)[number]) =>
                  points.find(({ people }) => people === size)?.auc,
                format: decimal,
              })),
              {
                header: `Middle 95% of teams of ${largest}`,
                value: ({ points }) => interval(points.at(-1)?.range),
              },
            ]}
          />
        </>
      )}
      {experiments.length > 0 && <Disagreements variables={variables} />}
      {result && <MethodsParagraph text={result.methods} />}
    </Page>
  );
}
