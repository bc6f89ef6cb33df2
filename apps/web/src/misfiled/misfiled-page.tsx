'use client';
import { misfitFigure } from '@likeness/figures/plots';
import { Button, Group, Pagination, Paper, Select, SimpleGrid, Stack, Text } from '@mantine/core';
import { IconUserQuestion } from '@tabler/icons-react';
import { useMemo, useState, type FormEvent, type ReactNode } from 'react';
import { graphql, useAction, useProjectData } from '../api';
import {
  EmptyState,
  Figure,
  IfMay,
  Page,
  ReportButton,
  RunState,
  Section,
  usePaging,
  useUrlState,
} from '../blocks';
import { PhotoWork } from '../photos/photo-work';
import { FieldProblems, Fields, matcherFields, parametersOf, valuesOf, type Field } from '../studies/fields';
import { LeftOut } from '../studies/left-out';
import { DecisionLog } from './decision-log';
import { FitCard } from './fit-card';

const Misfiled = graphql(`
  query Misfiled($project: String!) {
    project(slug: $project) {
      misfiledParameters {
        matcher
        components
        aligned
        seed
        threshold
      }
      misfiled {
        run {
          ...RunState
        }
        result {
          headline
          methods
          threshold
          people
          leftOut {
            identity
            photos
            needed
          }
          byPerson {
            photos {
              identity
              photo: photoName
              misfit
              flagged
            }
          }
        }
      }
    }
  }
`);

const RankedPhotos = graphql(`
  query RankedPhotos($project: String!, $identity: String, $first: Int!, $offset: Int!) {
    project(slug: $project) {
      misfiled {
        result {
          ranked(identity: $identity, first: $first, offset: $offset) {
            totalCount
            nodes {
              ...FitCard
            }
          }
        }
      }
    }
  }
`);

const SearchMisfiled = graphql(`
  mutation SearchMisfiled($project: String!, $input: MisfiledSearchInput) {
    misfiledSearch(project: $project, input: $input) {
      errors {
        field
        message
        remedy
      }
    }
  }
`);

const [matcherField, ...pcaFields] = matcherFields;
const fields: Field[] = [
  matcherField,
  { name: 'threshold', label: 'Flag misfits above', type: 'number' },
  ...pcaFields,
];

export function MisfiledPage(): ReactNode {
  const { misfiled, misfiledParameters } = useProjectData(Misfiled);
  const { run, result } = misfiled ?? {};
  const search = useAction(SearchMisfiled);
  const searchAgain = (): unknown => search.run({ input: misfiledParameters });
  const figure = useMemo(() => result && misfitFigure(result), [result]);
  return (
    <Page
      title="Misfiled photos"
      description="Each person's photos, ranked by how badly they fit the rest. Nothing is changed until you decide."
      answer={result?.headline}
      actions={<ReportButton run={run} />}
      method={result?.methods}
    >
      <PhotoWork />
      {!run && (
        <EmptyState
          title="Not searched yet"
          icon={IconUserQuestion}
          action={
            <IfMay to="edit">
              <Button loading={search.pending} onClick={searchAgain}>
                Find misfiled photos
              </Button>
            </IfMay>
          }
        >
          It needs at least two people with four photos each. The first search is the slow one, as it runs a
          network on every photo.
        </EmptyState>
      )}
      <RunState run={run} onRerun={searchAgain} />
      {result && <LeftOut leftOut={result.leftOut} disputed={[]} />}
      {result && <Ranking people={result.people} />}
      {figure && <Figure figure={figure} />}
      <DecisionLog />
      <IfMay to="edit">
        <SearchForm parameters={misfiledParameters} />
      </IfMay>
    </Page>
  );
}

function Ranking({ people }: { people: string[] }): ReactNode {
  const [identity, setIdentity] = useUrlState('person');
  const { variables, page, setPage } = usePaging(12);
  const { nodes = [], totalCount = 0 } =
    useProjectData(RankedPhotos, { identity, ...variables }).misfiled?.result?.ranked ?? {};
  return (
    <Section
      title={identity ? `Photos of ${identity}, worst fit first` : 'Flagged photos'}
      actions={
        <Select
          aria-label="Person"
          placeholder="Rank one person's photos"
          searchable
          clearable
          clearButtonProps={{ 'aria-label': 'Show the flagged photos' }}
          limit={100}
          w={240}
          data={people}
          value={identity}
          onChange={(next) => {
            setIdentity(next);
            setPage(1);
          }}
        />
      }
    >
      {totalCount === 0 && <Text c="dimmed">None. Choose a person to see their photos ranked.</Text>}
      <SimpleGrid cols={{ base: 1, md: 2, xl: 3 }}>
        {nodes.map((fit) => (
          <FitCard key={fit.photoId} fit={fit} />
        ))}
      </SimpleGrid>
      <Pagination
        total={Math.ceil(totalCount / variables.first)}
        value={page}
        onChange={setPage}
        hideWithOnePage
        withControls={false}
      />
    </Section>
  );
}

function SearchForm({ parameters }: { parameters: object }): ReactNode {
  const [values, setValues] = useState(valuesOf(fields, parameters));
  const search = useAction(SearchMisfiled, { inline: true });
  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (await search.run({ input: parametersOf(fields, values) })) scrollTo({ top: 0 });
  }
  return (
    <Section
      title="Search another way"
      description="The neural embedding finds far more misfiled photos than pixels or landmarks do."
    >
      <Paper component="form" withBorder p="md" onSubmit={submit}>
        <Stack gap="sm">
          <Group align="flex-end">
            <Fields fields={fields} values={values} onChange={setValues} />
            <Button type="submit" variant="default" loading={search.pending}>
              Search
            </Button>
          </Group>
          <FieldProblems fields={fields} problems={search.problems} />
        </Stack>
      </Paper>
    </Section>
  );
}
