'use client';

import { smallPercent } from '@likeness/figures/numbers';
import { Select, Switch, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { graphql, isActive, useProjectData } from '../api';
import { Page, RunState, useUrlFlag, useUrlState, type RunSummary } from '../blocks';
import { attributesOf, describeFilter, FilterControls, useUrlFilter } from './filter';
import { League, leaderOf } from './league';
import { NoScores } from './no-scores';
import { PairedTests } from './paired-tests';
import { RocMethod } from './roc-method';
import { leaguesOf } from './standings';

const Leaderboard = graphql(`
  query Leaderboard($project: String!, $filter: PairFilterInput) {
    project(slug: $project) {
      scoreSets(first: 200) {
        totalCount
        nodes {
          ...Standing
          ...ScoreAttributes
        }
      }
    }
  }
`);

function letters(index: number): string {
  return (index >= 26 ? letters(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));
}

/** A run's own words may give its algorithm's name away. */
function runAs(label: string, run: RunSummary, blind: boolean): RunSummary {
  const unnamed = { message: 'It has no ROC on these pairs.', remedy: 'Show the names to see why.' };
  const failure = run.failure && (blind ? unnamed : run.failure);
  return {
    ...run,
    title: `ROC of ${label}`,
    failure: failure && { ...failure, message: `${label}: ${failure.message}` },
  };
}

const method = (
  <>
    <RocMethod />
    <p>
      Algorithms are ranked together only if they scored the same pairs. A paired test compares two AUCs on
      the pairs that both scored, with the same unit as the intervals. Its p-values are adjusted by Holm’s
      method over all the tests shown.
    </p>
  </>
);

export function LeaderboardPage(): ReactNode {
  const [filter, setFilter] = useUrlFilter();
  const [blind, setBlind] = useUrlFlag('blind');
  const [measure, setMeasure] = useUrlState('measure', 'auc');
  const { nodes: named, totalCount } = useProjectData(Leaderboard, { filter }).scoreSets;
  if (totalCount === 0) {
    return (
      <Page title="Leaderboard">
        <NoScores>
          Upload the scores of two or more algorithms on the same pairs, to rank them and test their
          differences.
        </NoScores>
      </Page>
    );
  }

  // Letters follow the random ids, so that they give away neither a name nor a rank.
  const ids = named.map(({ id }) => id).sort();
  const shownNames = new Map(
    named.map(({ id, label }) => [label, blind ? `Algorithm ${letters(ids.indexOf(id))}` : label]),
  );
  const sets = named.map((set) => ({ ...set, label: shownNames.get(set.label) ?? '' }));
  const leagues = leaguesOf(sets);
  const standings = leagues.flat();
  const fars = [
    ...new Set(
      standings.flatMap(({ atFar }) => atFar.filter(({ resolvable }) => resolvable).map(({ far }) => far)),
    ),
  ];
  const far = fars.find((each) => String(each) === measure) ?? null;
  const isComputing = sets.some(({ rocAnalysis }) => isActive(rocAnalysis.run));
  const only = describeFilter(filter);

  const controls = (
    <>
      <Select
        label="Rank by"
        w={240}
        allowDeselect={false}
        data={[
          { value: 'auc', label: 'AUC' },
          ...fars.map((each) => ({
            value: String(each),
            label: `Verification rate at ${smallPercent(each)}`,
          })),
        ]}
        value={String(far ?? 'auc')}
        onChange={setMeasure}
      />
      <FilterControls attributes={attributesOf(named)} filter={filter} onChange={setFilter} />
      <Switch label="Hide names" pb={8} checked={blind} onChange={({ target }) => setBlind(target.checked)} />
    </>
  );
  const answer =
    !isComputing && leagues.length > 0 && `${only && `Where ${only}, `}${leaderOf(leagues[0], far)}`;
  return (
    <Page
      title="Leaderboard"
      description="Algorithms side by side, on the same pairs."
      answer={answer}
      controls={controls}
      method={method}
    >
      {sets.map(({ id, label, rocAnalysis }) => (
        <RunState key={id} run={runAs(label, rocAnalysis.run, blind)} />
      ))}
      {leagues.length > 1 && (
        <Text>
          These algorithms did not all score the same pairs, so they are ranked apart. Do not compare figures
          across the groups.
        </Text>
      )}
      {totalCount > named.length && (
        <Text>
          Only the first {named.length} of {totalCount} sets of scores are shown.
        </Text>
      )}
      {leagues.map((league) => (
        <League key={league[0].id} league={league} far={far} linked={!blind} />
      ))}
      {!isComputing && standings.length > 1 && (
        <PairedTests standings={standings} filter={filter} shownNames={shownNames} blind={blind} />
      )}
    </Page>
  );
}
