import { Anchor, Button, Modal, Stack, Textarea, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import Papa from 'papaparse';
import { useState, type ReactNode } from 'react';
import { graphql, useAction } from '../api';
import { Problems } from '../blocks';

const ListPairs = graphql(`
  mutation ListPairs($project: String!, $name: String!, $pairs: [PairInput!]!) {
    pairSetCreate(project: $project, name: $name, pairs: $pairs) {
      pairSet {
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

export function ListPairsButton({ onListed }: { onListed(pairSet: string): void }): ReactNode {
  const [isOpen, { open, close }] = useDisclosure();
  const [name, setName] = useState('Listed pairs');
  const [text, setText] = useState('');
  const list = useAction(ListPairs, { inline: true });
  const rows = Papa.parse<string[]>(text, { skipEmptyLines: 'greedy' })
    .data.map((cells) => cells.map((cell) => cell.trim()).filter(Boolean))
    .filter((cells) => cells.join().toLowerCase() !== 'probe,target');
  const odd = rows.find((cells) => cells.length !== 2);

  async function save(): Promise<void> {
    const saved = await list.run({ name, pairs: rows.map(([probe, target]) => ({ probe, target })) });
    if (!saved?.pairSet) return;
    onListed(saved.pairSet.id);
    close();
  }

  return (
    <>
      <Anchor component="button" type="button" inherit onClick={open}>
        list your own
      </Anchor>
      <Modal opened={isOpen} onClose={close} title="List your own pairs" size="lg">
        <Stack>
          <TextInput label="Name of the set" value={name} onChange={({ target }) => setName(target.value)} />
          <Textarea
            label="Probe and target"
            description="The names of two of the project's photos on each line, with a comma between them or pasted from a spreadsheet."
            rows={10}
            value={text}
            onChange={({ target }) => setText(target.value)}
            error={odd && `"${odd.join(', ')}" is not two names.`}
          />
          <Problems problems={list.problems} />
          <Button
            ml="auto"
            disabled={rows.length === 0 || Boolean(odd)}
            loading={list.pending}
            onClick={save}
          >
            Use these pairs
          </Button>
        </Stack>
      </Modal>
    </>
  );
}
