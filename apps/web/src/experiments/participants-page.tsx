'use client';
import { count, counted, decimal, percent } from '@likeness/figures/numbers';
import { panelsOf, participantsFigure } from '@likeness/figures/plots';
import { Anchor, Tabs } from '@mantine/core';
import { useMemo, type ReactNode } from 'react';
import { graphql, useProjectData } from '../api';
import {
  Answer,
  Controls,
  DataTable,
  Figure,
  Method,
  Page,
  RunState,
  useUrlChoice,
  useUrlState,
} from '../blocks';
import { describeBasis, LeftOutTrials } from '../comparison/basis';
import { HumanSummaries } from '../comparison/human-summaries';
import {
  ConditionSelect,
  NO_SPLIT,
  SplitSelect,
  TrialControls,
  useLatestBasis,
  useTrialChoice,
} from '../comparison/trial-choice';
import { NoTrials } from '../trials/no-trials';
import { ParticipantsTable } from './participants-table';

graphql(`
  fragment PeopleGroup on PeopleGroup {
    group
    pairs
    humans {
      ...Humans
    }
    participants {
      name
      matches
      nonMatches
      missing
      auc
      hitRate
      falseAlarmRate
      accuracy
      dPrime
      criterion
      medianRtMs
      curve {
        far
        verificationRate
      }
    }
  }
`);

const ParticipantAccuracy = graphql(`
  query ParticipantAccuracy(
    $project: String!
    $experiments: [ID!]
    $scoreSets: [ID!]
    $where: [TrialFilter!]
    $pool: Boolean
    $maxAge: Int
    $by: String
  ) {
    project(slug: $project) {
      participantAccuracy(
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
          basis {
            ...Basis
          }
          conditions {
            condition
            overall {
              ...PeopleGroup
            }
            groups {
              ...PeopleGroup
            }
          }
        }
      }
    }
  }
`);

export function ParticipantsPage(): ReactNode {
  const [tab, setTab] = useUrlChoice('tab', ['accuracy', 'everyone']);
  return (
    <Page title="Participants" description="How well each person tells faces apart.">
      <Tabs value={tab} onChange={setTab} keepMounted={false}>
        <Tabs.List mb="lg">
          <Tabs.Tab value="accuracy">Accuracy</Tabs.Tab>
          <Tabs.Tab value="everyone">Everyone, and exclusions</Tabs.Tab>
        </Tabs.List>
        <Tabs.Panel
          value="accuracy"
          display="grid"
          style={{ gap: 'var(--mantine-spacing-lg)', gridTemplateColumns: 'minmax(0, 1fr)' }}
        >
          <Accuracy />
        </Tabs.Panel>
        <Tabs.Panel value="everyone">
          <ParticipantsTable />
        </Tabs.Panel>
      </Tabs>
    </Page>
  );
}

function Accuracy(): ReactNode {
  const choice = useTrialChoice();
  const [by, setBy] = useUrlState('by', NO_SPLIT);
  const [conditionName, setCondition] = useUrlState('condition');
  const [highlight, setHighlight] = useUrlState('participant');
  const analysis = useProjectData(ParticipantAccuracy, {
    ...choice.variables,
    by: by === NO_SPLIT ? null : by,
  }).participantAccuracy;
  const result = analysis?.result;
  const basis = useLatestBasis(result?.basis);
  const shown =
    result?.conditions.find(({ condition }) => condition === conditionName) ?? result?.conditions[0];
  const figure = useMemo(
    () => shown && participantsFigure(panelsOf(shown), { highlight }),
    [shown, highlight],
  );
  if (!analysis) return <NoTrials />;

  const rows = shown
    ? panelsOf(shown).flatMap(({ group, participants }) => participants.map((each) => ({ ...each, group })))
    : [];
  const aucs = shown?.overall.participants.flatMap(({ auc }) => auc ?? []).toSorted((a, b) => a - b) ?? [];
  const twoPlaces = (value: number | null): string => decimal(value, 2);
  return (
    <>
      {result && shown && aucs.length > 0 && (
        <Answer>
          In {shown.condition ?? describeBasis(result.basis)}, the AUCs of{' '}
          {counted(aucs.length, 'participant')} run from {decimal(aucs[0])} to {decimal(aucs.at(-1))}, with a
          mean of {decimal(shown.overall.humans.meanAuc)}.
        </Answer>
      )}
      <Controls>
        <TrialControls choice={choice} basis={basis}>
          <ConditionSelect
            names={result?.conditions.map(({ condition }) => condition) ?? []}
            value={shown?.condition}
            onChange={setCondition}
          />
          <SplitSelect basis={basis} value={by} onChange={setBy} />
        </TrialControls>
      </Controls>
      <RunState run={analysis.run} />
      {result && shown && figure && (
        <>
          <LeftOutTrials basis={result.basis} />
          <Figure figure={figure} />
          <HumanSummaries humans={shown.overall.humans} pairs={shown.overall.pairs} />
          <DataTable
            title="Each participant"
            rows={rows}
            columns={[
              {
                header: 'Participant',
                value: ({ name }) => name,
                render: ({ name }) => (
                  <Anchor
                    component="button"
                    inherit
                    title="Mark their curve"
                    aria-pressed={name === highlight}
                    fw={name === highlight ? 700 : undefined}
                    onClick={() => setHighlight(name === highlight ? null : name)}
                  >
                    {name}
                  </Anchor>
                ),
              },
              ...(result.by
                ? [{ header: result.by, value: ({ group }: (typeof rows)[number]) => group }]
                : []),
              { header: 'Answered', value: ({ matches, nonMatches }) => matches + nonMatches, format: count },
              { header: 'No response', value: ({ missing }) => missing, format: count },
              { header: 'AUC', value: ({ auc }) => auc, format: decimal },
              { header: 'Correct', value: ({ accuracy }) => accuracy, format: percent },
              { header: 'Hits', value: ({ hitRate }) => hitRate, format: percent },
              { header: 'False alarms', value: ({ falseAlarmRate }) => falseAlarmRate, format: percent },
              { header: 'd′', value: ({ dPrime }) => dPrime, format: twoPlaces },
              { header: 'Criterion', value: ({ criterion }) => criterion, format: twoPlaces },
              {
                header: 'Median time (ms)',
                value: ({ medianRtMs }) => medianRtMs,
                format: (ms) => count(ms && Math.round(ms)),
              },
            ]}
          />
          <Method>
            <p>
              Each participant’s ROC comes from their own ratings, with ties counting one half in the AUC.
              Someone who saw only match pairs, or only non-match pairs, has none. For hits, false alarms and
              d′, ratings nearer the “same” end of the scale count as “same”, and each rate is corrected as (x
              + 0.5) / (n + 1) for d′ and the criterion. A trial without a response is missing data.
            </p>
          </Method>
        </>
      )}
    </>
  );
}
