import { count } from '@likeness/figures/numbers';
import { Stack, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { graphql, useProjectData } from '../api';
import { Controls, DataTable, EditButton, usePaging, useUrlState } from '../blocks';
import { describeAttributes } from '../experiments/wording';
import { TrialForm } from './trial-form';

const Trials = graphql(`
  query Trials(
    $project: String!
    $experiment: ID
    $pair: String
    $probe: String
    $first: Int!
    $offset: Int!
  ) {
    project(slug: $project) {
      trials(experiment: $experiment, pair: $pair, probe: $probe, first: $first, offset: $offset) {
        totalCount
        nodes {
          id
          number
          rating
          rtMs
          exposureMs
          attributes {
            name
            value
          }
          participant {
            name
          }
          pair {
            name
            probe
            target
          }
        }
      }
    }
  }
`);

export function TrialsTable({ experiment }: { experiment: string }): ReactNode {
  const paging = usePaging(25, 'trialPage');
  const [pair, setPair] = useUrlState('pair');
  const [probe, setProbe] = useUrlState('photo');
  const { trials } = useProjectData(Trials, { experiment, pair, probe, ...paging.variables });
  const narrow = (set: typeof setPair, text: string): void => {
    paging.setPage(1);
    set(text || null);
  };
  const milliseconds = (ms: number | null): string => count(ms && Math.round(ms));
  return (
    <Stack>
      <Controls>
        <TextInput
          label="Ratings of the pair"
          placeholder="Its whole name"
          value={pair ?? ''}
          onChange={({ target }) => narrow(setPair, target.value)}
        />
        <TextInput
          label="Trials that showed the photo"
          placeholder="Its whole name"
          value={probe ?? ''}
          onChange={({ target }) => narrow(setProbe, target.value)}
        />
      </Controls>
      <DataTable
        title="Trials"
        rows={trials.nodes}
        paging={{ ...paging, totalCount: trials.totalCount }}
        columns={[
          { header: 'Participant', value: ({ participant }) => participant.name },
          { header: 'Trial', value: ({ number }) => number, format: count },
          { header: 'Pair', value: ({ pair: { name, probe, target } }) => name ?? `${probe} / ${target}` },
          { header: 'Rating', value: ({ rating }) => rating ?? 'no response', format: String },
          { header: 'Reaction time (ms)', value: ({ rtMs }) => rtMs, format: milliseconds },
          { header: 'Exposure (ms)', value: ({ exposureMs }) => exposureMs, format: milliseconds },
          { header: 'Attributes', value: ({ attributes }) => describeAttributes(attributes) || null },
          {
            header: 'Actions',
            render: (trial) => (
              <EditButton of={`a trial of ${trial.participant.name}`}>
                {(close) => <TrialForm trial={trial} onDone={close} />}
              </EditButton>
            ),
          },
        ]}
      />
    </Stack>
  );
}
