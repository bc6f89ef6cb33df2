import { count, counted, interval, percent, smallPercent } from '@likeness/figures/numbers';
import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { graphql, useProjectData } from '../api';
import { Answer, Controls, Method, RunState, Stats } from '../blocks';
import type { AlgorithmRocQuery } from '../generated/graphql';
import { attributesOf, describeFilter, FilterControls, groupingNames, useUrlFilter } from './filter';
import { GroupErrors } from './group-errors';
import { fourPlaces, ratePercent } from './numbers';
import { Ranks } from './ranks';
import { RatesTable, useUrlFars } from './rates-table';
import { RocMethod } from './roc-method';
import { ThresholdFigures } from './threshold-figures';

const AlgorithmRoc = graphql(`
  query AlgorithmRoc($project: String!, $id: ID!, $filter: PairFilterInput, $fars: [Float!]) {
    project(slug: $project) {
      scoreSet(id: $id) {
        layout
        ...ScoreAttributes
        rocAnalysis(filter: $filter, fars: $fars) {
          run {
            ...RunState
          }
          result {
            direction
            directionAssumed
            matches
            nonMatches
            failed
            identities
            auc
            aucInterval
            eer
            withoutFailures {
              auc
              eer
            }
            atFar {
              far
              verificationRate
              interval
              achievedFar
              threshold
              acceptedMatches
              acceptedNonMatches
              resolvable
            }
            points {
              far
              verificationRate
              threshold
            }
            band {
              far
              low
              high
            }
            histogram {
              edges
              matches
              nonMatches
            }
          }
        }
      }
    }
  }
`);

export type Roc = NonNullable<NonNullable<AlgorithmRocQuery['project']>['scoreSet']['rocAnalysis']['result']>;

function headline(name: string, { auc, atFar }: Roc, only: string): string {
  const resolved = atFar.filter(({ resolvable }) => resolvable);
  const point = resolved.find(({ far }) => far === 0.001) ?? resolved.toSorted((a, b) => a.far - b.far)[0];
  const rate =
    point &&
    `, and verifies ${percent(point.verificationRate)} of match pairs at a false accept rate of ${smallPercent(point.far)}`;
  return `${only && `Where ${only}, `}${name} has an AUC of ${fourPlaces(auc)}${rate ?? ''}.`;
}

function Figures({ roc }: { roc: Roc }): ReactNode {
  const { withoutFailures: scored } = roc;
  return (
    <Stats
      items={[
        {
          label: 'AUC',
          value: fourPlaces(roc.auc),
          note: roc.aucInterval && `95%: ${interval(roc.aucInterval, fourPlaces)}`,
        },
        { label: 'Equal error rate', value: ratePercent(roc.eer) },
        {
          label: 'Match pairs',
          value: count(roc.matches),
          note: roc.identities && `${counted(roc.identities, 'person', 'people')} in all`,
        },
        { label: 'Non-match pairs', value: count(roc.nonMatches) },
        {
          label: 'Failed comparisons',
          value: count(roc.failed),
          note:
            scored &&
            `Without them: AUC ${fourPlaces(scored.auc)}, equal error rate ${ratePercent(scored.eer)}`,
        },
      ]}
    />
  );
}

export function AlgorithmResults({
  id,
  name,
  choice,
}: {
  id: string;
  name: string;
  choice: ReactNode;
}): ReactNode {
  const [filter, setFilter] = useUrlFilter();
  const [fars, setFars] = useUrlFars();
  const set = useProjectData(AlgorithmRoc, { id, filter, fars }).scoreSet;
  const { run, result: roc } = set.rocAnalysis;
  const attributes = attributesOf([set]);
  return (
    <Stack gap="lg">
      {roc && <Answer>{headline(name, roc, describeFilter(filter))}</Answer>}
      <Controls>
        {choice}
        <FilterControls attributes={attributes} filter={filter} onChange={setFilter} />
      </Controls>
      <RunState run={run} />
      {roc && (
        <>
          <Figures roc={roc} />
          <ThresholdFigures name={name} roc={roc} />
          <RatesTable name={name} points={roc.atFar} onFarsChange={setFars} />
          {set.layout === 'MATRIX' && <Ranks id={id} name={name} filter={filter} />}
          <GroupErrors id={id} name={name} filter={filter} attributes={groupingNames(attributes)} />
          <Method>
            <p>
              {roc.direction === 'DISTANCE'
                ? 'The scores are distances: a pair is accepted at or below the threshold.'
                : 'The scores are similarities: a pair is accepted at or above the threshold.'}
              {roc.directionAssumed &&
                ' Neither the file nor its uploader said so; change it under Edit if it is wrong.'}
            </p>
            <RocMethod />
            <p>
              {roc.identities
                ? 'Here the people are known.'
                : 'Here the people are unknown, so the intervals are too narrow if pairs share people.'}
            </p>
          </Method>
        </>
      )}
    </Stack>
  );
}
