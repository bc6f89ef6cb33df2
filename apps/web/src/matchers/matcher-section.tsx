import { count } from '@likeness/figures/numbers';
import { Button, Group, Paper, SimpleGrid, Stack } from '@mantine/core';
import { useState, type FormEvent, type ReactNode } from 'react';
import { graphql, isActive, useAction, useProjectData } from '../api';
import { DataTable, IfMay, ProjectLink, RetryButton, Section, usePaging } from '../blocks';
import {
  FieldProblems,
  Fields,
  matcherFields,
  parametersOf,
  seedField,
  valuesOf,
  type Field,
  type Values,
} from '../studies/fields';
import { Finding } from '../studies/finding';

const MatcherRuns = graphql(`
  query MatcherRuns($project: String!, $first: Int!, $offset: Int!) {
    project(slug: $project) {
      matcherRuns(first: $first, offset: $offset) {
        totalCount
        nodes {
          run {
            ...RunState
          }
          result {
            scoreSet {
              id
              label
            }
            probes
            targets
            warnings
          }
        }
      }
    }
  }
`);

const RunMatcher = graphql(`
  mutation RunMatcher($project: String!, $input: MatcherRunInput) {
    matcherRun(project: $project, input: $input) {
      errors {
        field
        message
        remedy
      }
    }
  }
`);

const drawn = ({ against }: Values): boolean => against === 'photos' || against === 'averages';
const byAttribute = ({ against }: Values): boolean => against === 'attribute';

const [matcherField, ...pcaFields] = matcherFields;
const fields: Field[] = [
  matcherField,
  {
    name: 'against',
    label: 'Score each photo against',
    type: 'choice',
    options: [
      { value: 'all', label: 'Every other photo' },
      { value: 'averages', label: 'An average of each person' },
      { value: 'photos', label: 'Some photos of each person' },
      { value: 'attribute', label: 'Photos with an attribute' },
    ],
  },
  { name: 'targetsPerPerson', label: 'Photos enrolled per person', type: 'count', shown: drawn },
  { ...seedField, shown: drawn },
  { name: 'attribute', label: 'Attribute', placeholder: 'lighting', type: 'text', shown: byAttribute },
  { name: 'value', label: 'Its value', placeholder: 'frontal', type: 'text', shown: byAttribute },
  ...pcaFields,
];

export function MatcherSection(): ReactNode {
  const [values, setValues] = useState(
    valuesOf(fields, { matcher: 'PCA', against: 'all', targetsPerPerson: 10, seed: 1 }),
  );
  const start = useAction(RunMatcher, { inline: true });

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    const { against, attribute = '', value = '', ...parameters } = parametersOf(fields, values);
    const targetsWith = against === 'attribute' ? { name: String(attribute), value: String(value) } : null;
    await start.run({ input: { ...parameters, targetsWith, averageTargets: against === 'averages' } });
  }

  return (
    <Section
      title="Built-in matchers"
      description="Turn the photos, or averages of them, into an ordinary score set for the leaderboard, pair selection and comparisons. No photo is scored against itself, or an average that holds it."
    >
      <IfMay to="edit" otherwise="disable">
        <Paper
          id="matchers"
          component="form"
          withBorder
          p="md"
          onSubmit={submit}
          aria-label="Built-in matcher"
        >
          <Stack gap="sm">
            <SimpleGrid cols={{ base: 1, sm: 2, md: 4 }} style={{ alignItems: 'end' }}>
              <Fields fields={fields} values={values} onChange={setValues} />
            </SimpleGrid>
            <FieldProblems fields={fields} problems={start.problems} />
            <Group>
              <Button type="submit" loading={start.pending}>
                Score the photos
              </Button>
            </Group>
          </Stack>
        </Paper>
      </IfMay>
      <Runs />
    </Section>
  );
}

function Runs(): ReactNode {
  const paging = usePaging(10, 'matcherPage');
  const { nodes, totalCount } = useProjectData(MatcherRuns, paging.variables).matcherRuns;
  if (totalCount === 0) return null;
  return (
    <DataTable
      title="Matcher runs"
      rows={nodes}
      paging={{ ...paging, totalCount }}
      columns={[
        {
          header: 'Score set',
          value: ({ run, result }) => result?.scoreSet?.label ?? run.title,
          render: ({ run, result }) =>
            result?.scoreSet ? (
              <ProjectLink to="/algorithm" with={{ id: result.scoreSet.id }}>
                {result.scoreSet.label}
              </ProjectLink>
            ) : (
              run.title
            ),
        },
        { header: 'Probes', value: ({ result }) => result?.probes, format: count },
        { header: 'Targets', value: ({ result }) => result?.targets, format: count },
        {
          header: 'State',
          value: ({ run }) => run.status,
          render: ({ run, result }) => (
            <Finding run={run}>
              {result &&
                (result.scoreSet
                  ? ['Scored.', ...result.warnings].join(' ')
                  : 'Its scores have been deleted.')}
            </Finding>
          ),
        },
        {
          header: 'Rerun',
          render: ({ run }) =>
            !isActive(run) && (run.outOfDate || run.status !== 'SUCCEEDED') && <RetryButton run={run} />,
        },
      ]}
    />
  );
}
