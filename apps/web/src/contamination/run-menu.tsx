import { Button, Menu } from '@mantine/core';
import { IconChevronDown, IconPlayerPlay } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Matcher } from '../generated/graphql';
import { matcherOptions } from '../matchers/matchers';

interface RunMenuProps {
  label: string;
  pending: boolean;
  /** Null asks for the test's own matcher. */
  onRun(matcher: Matcher | null): unknown;
}

export function RunMenu({ label, pending, onRun }: RunMenuProps): ReactNode {
  return (
    <Button.Group>
      <Button
        variant="default"
        leftSection={<IconPlayerPlay size={16} />}
        loading={pending}
        onClick={() => onRun(null)}
      >
        {label}
      </Button>
      <Menu position="bottom-end">
        <Menu.Target>
          <Button variant="default" px="xs" aria-label={`${label} with another matcher`}>
            <IconChevronDown size={16} />
          </Button>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Label>With another matcher</Menu.Label>
          {matcherOptions.map(({ value, label }) => (
            <Menu.Item key={value} onClick={() => onRun(value)}>
              {label}
            </Menu.Item>
          ))}
        </Menu.Dropdown>
      </Menu>
    </Button.Group>
  );
}
