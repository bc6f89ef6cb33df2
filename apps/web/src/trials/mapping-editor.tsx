import {
  ActionIcon,
  Button,
  Group,
  MultiSelect,
  Select,
  SimpleGrid,
  Stack,
  Switch,
  TagsInput,
  Text,
  TextInput,
} from '@mantine/core';
import { IconPlus, IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { ColumnChoice, ColumnField, MappingProps, RowFilter } from './mapping';

const fields: [ColumnField, string][] = [
  ['participant', 'Participant'],
  ['rating', 'Response'],
  ['pair', 'Pair’s name'],
  ['trial', 'Trial number'],
  ['probe', 'First photo'],
  ['target', 'Second photo'],
  ['probeIdentity', 'Person in the first photo'],
  ['targetIdentity', 'Person in the second photo'],
  ['rt', 'Reaction time'],
  ['exposure', 'Exposure'],
];

const choices = (labels: Record<string, string>): { value: string; label: string }[] =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));

interface ColumnsProps {
  label: string;
  columns: MappingProps['columns'];
  value?: ColumnChoice;
  onChange(choice: string[] | undefined): void;
}

function Columns({ label, columns, value, onChange }: ColumnsProps): ReactNode {
  const chosen = [value ?? []].flat();
  return (
    <MultiSelect
      label={label}
      miw={200}
      searchable
      placeholder={chosen.length > 0 ? undefined : 'None'}
      data={[...new Set([...columns.map(({ name }) => name), ...chosen])]}
      value={chosen}
      onChange={(names) => onChange(names.length > 0 ? names : undefined)}
    />
  );
}

function Truth({ mapping: { truth, probe, target }, columns, change }: MappingProps): ReactNode {
  const starts: Record<string, typeof truth> = {
    column: { column: [] },
    equal: { equal: [probe ?? [], target ?? []] },
  };
  return (
    <Group align="flex-end">
      <Select
        label="Which pairs are the same person"
        w={300}
        allowDeselect={false}
        data={choices({
          scores: 'The scores or the people’s names say',
          column: 'A column says',
          equal: 'Those in which two columns are equal',
        })}
        value={truth ? ('column' in truth ? 'column' : 'equal') : 'scores'}
        onChange={(kind) => change({ truth: starts[kind ?? ''] })}
      />
      {truth && 'column' in truth && (
        <>
          <Columns
            label="Column of the truth"
            columns={columns}
            value={truth.column}
            onChange={(column = []) => change({ truth: { ...truth, column } })}
          />
          <TextInput
            label="Value that marks a match"
            placeholder="1, yes, same, match…"
            key={truth.value}
            defaultValue={truth.value}
            onBlur={({ target: { value } }) => change({ truth: { ...truth, value: value || undefined } })}
          />
        </>
      )}
      {truth && 'equal' in truth && (
        <>
          <Columns
            label="This column"
            columns={columns}
            value={truth.equal[0]}
            onChange={(one = []) => change({ truth: { equal: [one, truth.equal[1]] } })}
          />
          <Columns
            label="Equals this one"
            columns={columns}
            value={truth.equal[1]}
            onChange={(other = []) => change({ truth: { equal: [truth.equal[0], other] } })}
          />
        </>
      )}
    </Group>
  );
}

function Rows({ mapping: { rows = [] }, columns, change }: MappingProps): ReactNode {
  return (
    <Stack gap="xs" align="flex-start">
      {rows.map((filter, index) => {
        const replace = (...next: RowFilter[]): void => change({ rows: rows.toSpliced(index, 1, ...next) });
        const values = columns
          .filter(({ name }) => [filter.column].flat().includes(name))
          .flatMap((column) => column.values?.map(({ value }) => value) ?? []);
        const list = (key: 'is' | 'isNot', label: string, placeholder: string): ReactNode => (
          <TagsInput
            label={label}
            w={220}
            splitChars={[]}
            placeholder={filter[key] ? undefined : placeholder}
            data={[...new Set(values)]}
            value={filter[key] ?? []}
            onChange={(texts) => replace({ ...filter, [key]: texts.length > 0 ? texts : undefined })}
          />
        );
        return (
          <Group key={index} align="flex-end">
            <Columns
              label="Keep rows in which"
              columns={columns}
              value={filter.column}
              onChange={(column = []) => replace({ ...filter, column })}
            />
            {list('is', 'is one of', filter.isNot ? 'anything' : 'anything but empty')}
            {list('isNot', 'and is not', '')}
            <ActionIcon
              variant="default"
              size="input-sm"
              aria-label="Remove this rule"
              onClick={() => replace()}
            >
              <IconX size={16} />
            </ActionIcon>
          </Group>
        );
      })}
      <Button
        variant="default"
        size="xs"
        leftSection={<IconPlus size={14} />}

        onClick={() => change({ rows: [...rows, { column: [] }] })}
      >
        Keep only some rows
      </Button>
    </Stack>
  );
}

export function MappingEditor(props: MappingProps & { onPreset(preset: string): void }): ReactNode {
  const { mapping, columns, change, onPreset } = props;
  const { wide } = mapping;
  const unit = (field: 'rtUnit' | 'exposureUnit', label: string): ReactNode => (
    <Select
      label={label}
      allowDeselect={false}
      data={choices({ ms: 'Milliseconds', s: 'Seconds' })}
      value={mapping[field] ?? 'ms'}
      onChange={(value) => change({ [field]: value })}
    />
  );
  return (
    <Stack>
      <Group align="flex-end">
        <Select
          label="Written by"
          allowDeselect={false}
          data={choices({ plain: 'A plain table', psychopy: 'PsychoPy', jspsych: 'jsPsych' })}
          value={mapping.preset ?? 'plain'}
          onChange={(preset) => preset && onPreset(preset)}
        />
        <Select
          label="Layout"
          w={260}
          allowDeselect={false}
          data={choices({
            long: 'A row for each trial',
            participant: 'A column for each participant',
            pair: 'A column for each pair',
          })}
          value={wide?.columnPer ?? 'long'}
          onChange={(layout) =>
            change(
              layout && layout !== 'long'
                ? { wide: { columnPer: layout }, rating: undefined, [layout]: undefined }
                : { wide: undefined },
            )
          }
        />
        <Switch
          label="Each file’s name names its participant"
          pb={8}
          checked={mapping.participantFromFileName ?? false}
          onChange={({ target }) =>
            change({ participantFromFileName: target.checked, participant: undefined })
          }
        />
      </Group>
      {wide && (
        <Columns
          label="Columns of ratings (by default, all that have no other use)"
          columns={columns}
          value={wide.columns}
          onChange={(names) => change({ wide: { ...wide, columns: names } })}
        />
      )}
      <Text size="sm" c="dimmed">
        A pair is named by its own name or by its two photos. Choose several columns where each block of
        trials has its own: they are merged. Other columns are kept as attributes.
      </Text>
      <SimpleGrid cols={{ base: 1, sm: 2, lg: 4 }}>
        {fields.map(([field, label]) => (
          <Columns
            key={field}
            label={label}
            columns={columns}
            value={mapping[field]}
            onChange={(names) => change({ [field]: names })}
          />
        ))}
        {mapping.rt && unit('rtUnit', 'Reaction times are in')}
        {mapping.exposure && unit('exposureUnit', 'Exposures are in')}
      </SimpleGrid>
      <Truth {...props} />
      <Rows {...props} />
    </Stack>
  );
}
