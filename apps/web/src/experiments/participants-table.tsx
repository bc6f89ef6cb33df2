import { count, dateTime } from '@likeness/figures/numbers';
import { Button, Group, NumberInput, Paper, Stack, Switch, Text, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { graphql, request, useAction, useOptionalData } from '../api';
import {
  Controls,
  DataTable,
  Loading,
  Problems,
  RunState,
  usePaging,
  useProject,
  useUrlFlag,
  useUrlState,
} from '../blocks';
import { ParticipantActions } from './participant-actions';
import { describeAttributes } from './wording';

graphql(`
  fragment ParticipantRow on Participant {
    id
    name
    exclusionReason
    trialCount
    createdAt
    attributes {
      name
      value
    }
    experiment {
      name
    }
  }
`);

const Participants = graphql(`
  query Participants(
    $project: String!
    $experiment: ID
    $search: String
    $excluded: Boolean
    $first: Int!
    $offset: Int!
  ) {
    project(slug: $project) {
      participants(
        experiment: $experiment
        search: $search
        excluded: $excluded
        first: $first
        offset: $offset
      ) {
        totalCount
        nodes {
          ...ParticipantRow
        }
      }
    }
  }
`);

const ExcludeByRule = graphql(`
  mutation ExcludeByRule($project: String!, $experiment: ID!, $minMedianRtMs: Float, $minTrials: Int) {
    participantsExcludeByRule(
      project: $project
      experiment: $experiment
      minMedianRtMs: $minMedianRtMs
      minTrials: $minTrials
    ) {
      run {
        id
      }
      errors {
        field
        message
        remedy
      }
    }
  }
`);

const ExclusionRun = graphql(`
  query ExclusionRun($project: String!, $id: ID!) {
    project(slug: $project) {
      run(id: $id) {
        ...RunState
      }
    }
  }
`);

export function ExclusionRules({ experiment }: { experiment: string }): ReactNode {
  const [fastest, setFastest] = useState<string | number>('');
  const [fewest, setFewest] = useState<string | number>('');
  const [id, setId] = useState<string>();
  const apply = useAction(ExcludeByRule);
  const run = useOptionalData(ExclusionRun, id ? { id } : null).data?.project?.run;
  const rules = { experiment, minMedianRtMs: Number(fastest) || null, minTrials: Number(fewest) || null };
  return (
    <Paper withBorder p="md" mb="md">
      <Stack gap="sm">
        <Group align="flex-end">
          <NumberInput
            label="Too fast: median time under (ms)"
            w={250}
            min={1}
            hideControls
            value={fastest}
            onChange={setFastest}
          />
          <NumberInput
            label="Unfinished: fewer answers than"
            w={250}
            min={1}
            allowDecimal={false}
            hideControls
            value={fewest}
            onChange={setFewest}
          />
          <Button
            variant="default"
            disabled={!fastest && !fewest}
            loading={apply.pending}
            onClick={async () => setId((await apply.run(rules))?.run?.id)}
          >
            Exclude by rule
          </Button>
        </Group>
        <RunState run={run} />
        <Text size="sm" c="dimmed">
          {run?.status === 'SUCCEEDED' && 'The rules have been applied. '}
          Rules apply to those who are here now. Each exclusion keeps its reason and can be undone.
        </Text>
      </Stack>
    </Paper>
  );
}

export function ParticipantsTable({
  experiment,
  pollEvery,
}: {
  experiment?: string;
  pollEvery?: number;
}): ReactNode {
  const { slug } = useProject();
  const paging = usePaging();
  const [search, setSearch] = useUrlState('search', '');
  const [excluded, setExcluded] = useUrlFlag('excluded');
  const filter = { experiment, search, excluded: excluded || null };
  const { data, error } = useOptionalData(Participants, { ...filter, ...paging.variables }, { pollEvery });
  const participants = data?.project?.participants;
  if (!participants) return error ? <Problems problems={[error]} /> : <Loading />;
  type Row = (typeof participants.nodes)[number];
  const fetchPage = async (range: typeof paging.variables): Promise<Row[]> =>
    (await request(Participants, { project: slug, ...filter, ...range })).project?.participants.nodes ?? [];
  return (
    <Stack>
      <Controls>
        <TextInput
          label="Find by name"
          value={search}
          onChange={({ target }) => {
            paging.setPage(1);
            setSearch(target.value);
          }}
        />
        <Switch
          label="Only the excluded"
          pb={8}
          checked={excluded}
          onChange={({ target }) => {
            paging.setPage(1);
            setExcluded(target.checked);
          }}
        />
      </Controls>
      <DataTable
        title="Participants"
        rows={participants.nodes}
        paging={{ ...paging, totalCount: participants.totalCount, fetchPage }}
        columns={[
          { header: 'Name', value: ({ name }) => name },
          ...(experiment ? [] : [{ header: 'Experiment', value: (row: Row) => row.experiment.name }]),
          { header: 'Attributes', value: ({ attributes }) => describeAttributes(attributes) || null },
          { header: 'Trials', value: ({ trialCount }) => trialCount, format: count },
          {
            header: 'Added',
            value: ({ createdAt }) => createdAt,
            render: ({ createdAt }) => dateTime(createdAt),
          },
          { header: 'Excluded because', value: ({ exclusionReason }) => exclusionReason },
          { header: 'Actions', render: (participant) => <ParticipantActions participant={participant} /> },
        ]}
      />
    </Stack>
  );
}
