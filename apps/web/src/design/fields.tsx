import { NumberInput, Paper, SimpleGrid, Stack, type NumberInputProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { Section } from '../blocks';
import type { Fields } from './settings';

export function Part({
  title,
  description,
  children,
}: {
  title: string;
  description?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <Paper withBorder p="lg">
      <Section title={title} description={description}>
        <Stack>{children}</Stack>
      </Section>
    </Paper>
  );
}

export function Row({ children }: { children: ReactNode }): ReactNode {
  return <SimpleGrid cols={{ base: 1, sm: 3 }}>{children}</SimpleGrid>;
}

type Whole = 'fixationMs' | 'width' | 'height' | 'practiceTrials' | 'seed' | 'cueMs' | 'exposureMs';

export function WholeNumber({
  fields,
  name,
  ...rest
}: { fields: Fields; name: Whole } & NumberInputProps): ReactNode {
  return (
    <NumberInput
      required
      withAsterisk={false}
      allowDecimal={false}
      allowNegative={false}
      max={2 ** 31 - 1}
      defaultValue={fields.settings[name] ?? ''}
      onChange={(value) => fields.change({ [name]: value === '' ? null : Number(value) })}
      error={fields.errorFor(name)}
      {...rest}
    />
  );
}
