import { Fieldset } from '@mantine/core';
import { IconLock } from '@tabler/icons-react';
import { use, type ReactNode } from 'react';
import { ProjectContext } from './project';
import { EmptyState } from './states';

const rolesThatMay = { edit: ['EDITOR', 'OWNER'], own: ['OWNER'] };

type Right = keyof typeof rolesThatMay;

/** The server decides. This only keeps from view what it would refuse. */
export function useMay(right: Right): boolean {
  return rolesThatMay[right].includes(use(ProjectContext)?.role ?? '');
}

interface IfMayProps {
  to: Right;
  /** A form whose values are worth reading is disabled, and a page that would be left empty is explained. */
  otherwise?: 'hide' | 'disable' | 'explain';
  children: ReactNode;
}

/** Goes round every control that changes the project. */
export function IfMay({ to, otherwise = 'hide', children }: IfMayProps): ReactNode {
  if (useMay(to)) return children;
  if (otherwise === 'hide') return null;
  if (otherwise === 'disable')
    return (
      <Fieldset disabled variant="unstyled" miw={0}>
        {children}
      </Fieldset>
    );
  return (
    <EmptyState title="Your role does not allow this" icon={IconLock}>
      An owner of the project can change your role on the Members page.
    </EmptyState>
  );
}
