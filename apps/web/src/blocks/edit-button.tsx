import { Button, Modal } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { IfMay } from './permission';

interface EditButtonProps {
  /** What the row is, such as "pair 7". */
  of: string;
  verb?: string;
  /** The form, which starts afresh at each opening. */
  children(close: () => void): ReactNode;
}

/** Opens a form from a row of a table. */
export function EditButton({ of, verb = 'Edit', children }: EditButtonProps): ReactNode {
  const [isOpen, { open, close }] = useDisclosure();
  return (
    <>
      <IfMay to="edit">
        <Button variant="default" size="compact-xs" aria-label={`${verb} ${of}`} onClick={open}>
          {verb}
        </Button>
      </IfMay>
      {isOpen && (
        <Modal opened onClose={close} title={`${verb} ${of}`}>
          {children(close)}
        </Modal>
      )}
    </>
  );
}
