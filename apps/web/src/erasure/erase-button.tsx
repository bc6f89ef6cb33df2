import { Button, Group, TextInput, type ButtonProps } from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import { modals } from '@mantine/modals';
import type { ReactNode } from 'react';
import { IfMay, Section } from '../blocks';
import { ErasureDialog, type Subject } from './erasure-dialog';

interface Erasure {
  subject: Subject;
  name: string;
  /** Where to go afterwards, when the page shows nothing but them. */
  leaveTo?: string;
}

/** The dialog outlives the row that opened it. Afterwards the page is loaded anew, so that it keeps nothing of them. */
function openErasure({ subject, name, leaveTo }: Erasure): void {
  let started = false;
  modals.open({
    title: `Erase ${name}`,
    size: 'lg',
    closeButtonProps: { 'aria-label': 'Close' },
    children: <ErasureDialog subject={subject} name={name} onStart={() => (started = true)} />,
    onClose: () => started && (leaveTo ? location.replace(leaveTo) : location.reload()),
  });
}

export function EraseButton({ subject, name, leaveTo, ...look }: Erasure & ButtonProps): ReactNode {
  return (
    <IfMay to="own">
      <Button
        variant="light"
        color="red"
        aria-label={`Erase ${name}`}
        title="For withdrawal of consent"
        onClick={() => openErasure({ subject, name, leaveTo })}
        {...look}
      >
        Erase
      </Button>
    </IfMay>
  );
}

/** For anyone, and the only way for those who have no page, being known only from scores or pairs. */
export function EraseByName(): ReactNode {
  const [typed, setTyped] = useInputState('');
  const name = typed.trim();
  return (
    <Section
      title="Erase a person"
      description="When someone withdraws consent, this removes them from photos, scores, pairs and results. You see what would go first. To erase a participant, use the Participants page."
    >
      <form
        onSubmit={(event) => {
          event.preventDefault();
          openErasure({ subject: { person: name }, name });
        }}
      >
        <Group align="flex-end">
          <TextInput label="Their name in the photos or scores" value={typed} onChange={setTyped} flex={1} />
          <Button type="submit" variant="light" color="red" disabled={!name}>
            Show what would go
          </Button>
        </Group>
      </form>
    </Section>
  );
}
