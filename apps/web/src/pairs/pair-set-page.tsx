import { counted } from '@likeness/figures/numbers';
import { Button, Group, Popover, TextInput } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import Link from 'next/link';
import { useState, type ReactNode } from 'react';
import { graphql, useAction, useProjectData } from '../api';
import { confirm, IfMay, Page, ProjectLink, Section, useHref, useProject } from '../blocks';
import { ChosenPairs } from './chosen-pairs';
import { SelectionMethod, SelectionReport, selectionSummary } from './selection-report';

const PairSet = graphql(`
  query PairSetDetails($project: String!, $id: ID!) {
    project(slug: $project) {
      pairSet(id: $id) {
        id
        name
        pairCount
        chosenBy {
          id
        }
        selection {
          ...PairSelection
        }
      }
    }
  }
`);

const Rename = graphql(`
  mutation RenamePairSet($project: String!, $id: ID!, $name: String!) {
    pairSetUpdate(project: $project, id: $id, name: $name) {
      errors {
        field
        message
        remedy
      }
    }
  }
`);

const Delete = graphql(`
  mutation DeletePairSet($project: String!, $id: ID!) {
    pairSetDelete(project: $project, id: $id) {
      errors {
        field
        message
        remedy
      }
    }
  }
`);

export function PairSetPage({ id }: { id: string }): ReactNode {
  const { name, pairCount, chosenBy, selection } = useProjectData(PairSet, { id }).pairSet;
  const [href, { slug }] = [useHref(), useProject()];
  const remove = useAction(Delete, { leaveTo: href('/pairs') });

  async function deleteSet(): Promise<void> {
    if (
      await confirm({
        title: `Delete ${name}?`,
        message: 'The scores of its pairs stay.',
        action: 'Delete pair set',
      })
    )
      await remove.run({ id });
  }

  const actions = (
    <>
      <Button
        variant="default"
        component="a"
        download
        href={`/api/projects/${slug}/pair-sets/${id}/pairs.csv`}
        leftSection={<IconDownload size={16} />}
      >
        Pairs as CSV
      </Button>
      <IfMay to="edit">
        <RenameButton id={id} name={name} />
        <Button variant="default" loading={remove.pending} onClick={deleteSet}>
          Delete
        </Button>
        {pairCount > 0 && (
          <Button component={Link} prefetch={false} href={href('/experiments', { newFrom: id })}>
            Make an experiment
          </Button>
        )}
      </IfMay>
    </>
  );
  return (
    <Page
      title={name}
      description={<ProjectLink to="/pairs">All pair sets</ProjectLink>}
      actions={actions}
      answer={
        selection
          ? selectionSummary(selection, pairCount)
          : `${counted(pairCount, 'pair')}, chosen outside Likeness.`
      }
      method={selection && <SelectionMethod selection={selection} />}
    >
      {selection && <SelectionReport selection={selection} name={name} scoreSet={chosenBy?.id} />}
      {pairCount > 0 && (
        <Section title="The pairs" description="With every algorithm’s score for each.">
          <ChosenPairs id={id} name={name} />
        </Section>
      )}
    </Page>
  );
}

function RenameButton({ id, name }: { id: string; name: string }): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  const rename = useAction(Rename, { done: 'Renamed.' });
  async function save(): Promise<void> {
    if (await rename.run({ id, name: typed ?? name })) setTyped(null);
  }
  return (
    <Popover opened={typed !== null} onDismiss={() => setTyped(null)} trapFocus shadow="md">
      <Popover.Target>
        <Button variant="default" onClick={() => setTyped(name)}>
          Rename
        </Button>
      </Popover.Target>
      <Popover.Dropdown>
        <Group
          component="form"
          align="flex-end"
          onSubmit={(event) => {
            event.preventDefault();
            void save();
          }}
        >
          <TextInput label="New name" value={typed ?? ''} onChange={({ target }) => setTyped(target.value)} />
          <Button type="submit" loading={rename.pending}>
            Save
          </Button>
        </Group>
      </Popover.Dropdown>
    </Popover>
  );
}
