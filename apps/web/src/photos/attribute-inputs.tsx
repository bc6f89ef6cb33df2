import { Button, CloseButton, Group, Stack, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import type { AttributeInput } from '../generated/graphql';

interface AttributeInputsProps {
  value: AttributeInput[];
  onChange(attributes: AttributeInput[]): void;
}

export function AttributeInputs({ value: rows, onChange }: AttributeInputsProps): ReactNode {
  return (
    <Stack gap="xs" align="flex-start">
      {rows.map((row, at) => (
        <Group key={at} gap="xs" wrap="nowrap">
          <TextInput
            required
            aria-label="Attribute"
            placeholder="Attribute"
            value={row.name}
            onChange={({ target }) => onChange(rows.with(at, { ...row, name: target.value }))}
          />
          <TextInput
            aria-label="Value"
            placeholder="Value"
            value={row.value}
            onChange={({ target }) => onChange(rows.with(at, { ...row, value: target.value }))}
          />
          <CloseButton aria-label={`Remove ${row.name}`} onClick={() => onChange(rows.toSpliced(at, 1))} />
        </Group>
      ))}
      <Button variant="default" size="xs" onClick={() => onChange([...rows, { name: '', value: '' }])}>
        Add an attribute
      </Button>
    </Stack>
  );
}
