'use client';
import { Alert, List } from '@mantine/core';
import { IconInfoCircle } from '@tabler/icons-react';
import { useMemo, type ReactNode } from 'react';
import { graphql, useProjectData } from '../api';
import { Page, ProjectLink, ReportButton, RunState, useUrlState } from '../blocks';
import { NoTrials } from '../trials/no-trials';
import { BasisNotices, describeBasis } from './basis';
import { Curves, Effects, InWords } from './comparison-results';
import { HumanSummaries } from './human-summaries';
import { MethodsParagraph } from './methods-paragraph';
import {
  ConditionSelect,
  NO_SPLIT,
  SplitSelect,
  TrialControls,
  useLatestBasis,
  useTrialChoice,
} from './trial-choice';

const Comparison = graphql(`
  query Comparison(
    $project: String!
    $experiments: [ID!]
    $scoreSets: [ID!]
    $where: [TrialFilter!]
    $pool: Boolean
    $maxAge: Int
    $by: String
  ) {
    project(slug: $project) {
      comparison(
        experiments: $experiments
        scoreSets: $scoreSets
        where: $where
        pool: $pool
        maxAge: $maxAge
        by: $by
      ) {
        run {
          ...RunState
        }
        result {
          by
          notes
          methods
          basis {
            ...Basis
          }
          conditions {
            condition
            untypicalPairs
            overall {
              ...ComparisonPanel
            }
            groups {
              ...ComparisonPanel
            }
          }
        }
      }
    }
  }
`);

const title = 'People and algorithms';

function Notes({ notes, colour }: { notes: string[]; colour: string }): ReactNode {
  if (notes.length === 0) return null;
  return (
    <Alert color={colour} title="Bear in mind">
      <List size="sm">
        {notes.map((note) => (
          <List.Item key={note}>{note}</List.Item>
        ))}
      </List>
    </Alert>
  );
}

export function ComparisonPage(): ReactNode {
  const choice = useTrialChoice();
  const [by, setBy] = useUrlState('by');
  const [conditionName, setCondition] = useUrlState('condition');
  const { comparison } = useProjectData(Comparison, { ...choice.variables, by: by === NO_SPLIT ? null : by });
  const result = comparison?.result;
  const basis = useLatestBasis(result?.basis);
  const shown =
    result?.conditions.find(({ condition }) => condition === conditionName) ?? result?.conditions[0];
  const groups = useMemo(() => (shown && by !== NO_SPLIT ? shown.groups : []), [shown, by]);
  const panels = useMemo(() => (groups.length > 0 || !shown ? groups : [shown.overall]), [shown, groups]);
  if (!comparison)
    return (
      <Page title={title}>
        <NoTrials />
      </Page>
    );

  const hasAlgorithms = Boolean(shown?.overall.algorithms.length);
  // The scale is then probably the wrong way round, which must be read before the figure.
  const isBelowChance = (shown?.overall.humans.meanAuc ?? 1) < 0.5;
  const whyNoVerdict = new Set(
    shown?.overall.algorithms.flatMap(({ verdict, note }) => (!verdict && note) || []),
  );
  return (
    <Page
      title={title}
      description={
        basis && `Does each algorithm beat people on the pairs that they rated? From ${describeBasis(basis)}.`
      }
      actions={<ReportButton run={comparison.run} />}
      answer={shown && `${shown.condition ? `${shown.condition}: ` : ''}${shown.overall.headline}`}
      controls={
        <TrialControls choice={choice} basis={basis}>
          <ConditionSelect
            names={result?.conditions.map(({ condition }) => condition) ?? []}
            value={shown?.condition}
            onChange={setCondition}
          />
          <SplitSelect basis={basis} value={by ?? result?.by ?? NO_SPLIT} onChange={setBy} />
        </TrialControls>
      }
    >
      <RunState run={comparison.run} />
      {result && shown && (
        <>
          {isBelowChance && <Notes notes={result.notes} colour="yellow" />}
          <BasisNotices basis={result.basis} />
          {result.basis.chosenBy.length === 0 && shown.untypicalPairs && (
            <Alert color="gray" icon={<IconInfoCircle />} py="xs">
              {shown.untypicalPairs}
            </Alert>
          )}
          {whyNoVerdict.size > 0 && result.basis.chosenBy.length === 0 && (
            <Alert color="gray" py="xs">
              {[...whyNoVerdict].join(' ')}
            </Alert>
          )}
          {!hasAlgorithms && (
            <Alert color="gray" title="No algorithm has scored these pairs">
              <ProjectLink to="/upload" underline="always">
                Upload scores
              </ProjectLink>{' '}
              that name the pairs, or their photos, as the trials do.
            </Alert>
          )}
          <Curves panels={panels} />
          <HumanSummaries humans={shown.overall.humans} pairs={shown.overall.pairs} />
          {!isBelowChance && <Notes notes={result.notes} colour="gray" />}
          {hasAlgorithms && <Effects overall={shown.overall} groups={groups} by={result.by} />}
          {hasAlgorithms && <InWords overall={shown.overall} groups={groups} />}
          <MethodsParagraph text={result.methods} />
        </>
      )}
    </Page>
  );
}
