import { Button, Group, Menu, Modal, Select, Stack, Textarea, TextInput } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { graphql, useAction } from '../api';
import { confirm, IfMay, Problems, useHref, useProject } from '../blocks';
import type { Direction, EditedScoreSetFragment } from '../generated/graphql';

graphql(`
  fragment EditedScoreSet on ScoreSet {
    id
    name
    label
    direction
    exports
    algorithm {
      id
      name
      description
    }
  }
`);

const UpdateAlgorithm = graphql(`
  mutation UpdateAlgorithm($project: String!, $id: ID!, $input: AlgorithmInput!) {
    algorithmUpdate(project: $project, id: $id, input: $input) {
      errors {
        field
        message
        remedy
      }
    }
  }
`);

const UpdateScoreSet = graphql(`
  mutation UpdateScoreSet($project: String!, $id: ID!, $input: ScoreSetInput!) {
    scoreSetUpdate(project: $project, id: $id, input: $input) {
      errors {
        field
        message
        remedy
      }
    }
  }
`);

const DeleteScoreSet = graphql(`
  mutation DeleteScoreSet($project: String!, $id: ID!) {
    scoreSetDelete(project: $project, id: $id) {
      errors {
        field
        message
        remedy
      }
    }
  }
`);

const exportLabels: Record<string, string> = {
  'scores.csv': 'Table of pairs (CSV)',
  'scores.mtx': 'BEE matrix, in single precision',
  'probes.xml': 'Sigset of the probes',
  'targets.xml': 'Sigset of the targets',
  'scores.mask': 'BEE mask',
};

export function AlgorithmActions({ set }: { set: EditedScoreSetFragment }): ReactNode {
  const { slug } = useProject();
  const [editing, setEditing] = useState(false);
  const remove = useAction(DeleteScoreSet, { leaveTo: useHref()('/algorithm') });

  async function deleteScores(): Promise<void> {
    const message = 'The scores are deleted for good. Pair sets and people’s trials stay.';
    if (await confirm({ title: `Delete the scores of ${set.label}?`, message, action: 'Delete scores' }))
      await remove.run({ id: set.id });
  }

  return (
    <>
      <Menu position="bottom-end">
        <Menu.Target>
          <Button variant="default" leftSection={<IconDownload size={16} />}>
            Export
          </Button>
        </Menu.Target>
        <Menu.Dropdown>
          {set.exports.map((file) => (
            <Menu.Item
              key={file}
              component="a"
              href={`/api/projects/${slug}/score-sets/${set.id}/${file}`}
              download
            >
              {exportLabels[file]}
            </Menu.Item>
          ))}
        </Menu.Dropdown>
      </Menu>
      <IfMay to="edit">
        <Button variant="default" onClick={() => setEditing(true)}>
          Edit
        </Button>
        <Button variant="default" loading={remove.pending} onClick={deleteScores}>
          Delete
        </Button>
      </IfMay>
      <Modal opened={editing} onClose={() => setEditing(false)} title={`Edit ${set.label}`}>
        <AlgorithmForm set={set} onDone={() => setEditing(false)} />
      </Modal>
    </>
  );
}

function AlgorithmForm({ set, onDone }: { set: EditedScoreSetFragment; onDone(): void }): ReactNode {
  const [algorithm, setAlgorithm] = useState({
    name: set.algorithm.name,
    description: set.algorithm.description,
  });
  const [scores, setScores] = useState({ name: set.name, direction: set.direction });
  const saveAlgorithm = useAction(UpdateAlgorithm, { inline: true });
  const saveScores = useAction(UpdateScoreSet, { inline: true, done: 'Saved.' });

  async function save(): Promise<void> {
    if (!(await saveScores.run({ id: set.id, input: scores }))) return;
    if (await saveAlgorithm.run({ id: set.algorithm.id, input: algorithm })) onDone();
  }

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        void save();
      }}
    >
      <Stack>
        <TextInput
          label="Algorithm’s name"
          data-autofocus
          value={algorithm.name}
          onChange={({ target }) => setAlgorithm({ ...algorithm, name: target.value })}
        />
        <Textarea
          label="Notes"
          value={algorithm.description}
          onChange={({ target }) => setAlgorithm({ ...algorithm, description: target.value })}
        />
        <TextInput
          label="Name of these scores"
          description="Shown where the algorithm has several sets of scores."
          value={scores.name}
          onChange={({ target }) => setScores({ ...scores, name: target.value })}
        />
        <Select
          label="The scores are"
          placeholder="Not said, so taken as similarities"
          allowDeselect={false}
          data={[
            { value: 'SIMILARITY', label: 'Similarities' },
            { value: 'DISTANCE', label: 'Distances' },
          ]}
          value={scores.direction ?? null}
          onChange={(direction) => setScores({ ...scores, direction: direction as Direction })}
        />
        <Problems problems={[...saveAlgorithm.problems, ...saveScores.problems]} />
        <Group justify="flex-end">
          <Button type="submit" loading={saveAlgorithm.pending || saveScores.pending}>
            Save
          </Button>
        </Group>
      </Stack>
    </form>
  );
}
