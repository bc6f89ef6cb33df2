import { Button, Checkbox, Group, Input, SegmentedControl, Text, Textarea } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { Part, Row, WholeNumber } from './fields';
import type { Fields } from './settings';

const exposures = [
  { value: '', label: 'Unlimited' },
  { value: '2000', label: '2 s' },
  { value: '500', label: '500 ms' },
  { value: 'other', label: 'Other' },
];

function Exposure(fields: Fields): ReactNode {
  const given = String(fields.settings.exposureMs ?? '');
  const [choice, setChoice] = useState(exposures.some(({ value }) => value === given) ? given : 'other');
  return (
    <Group align="flex-end">
      <Input.Wrapper label="How long the faces stay" labelElement="div">
        <SegmentedControl
          display="flex"
          aria-label="How long the faces stay"
          data={exposures}
          value={choice}
          onChange={(value) => {
            setChoice(value);
            if (value !== 'other') fields.change({ exposureMs: Number(value) || null });
          }}
        />
      </Input.Wrapper>
      {choice === 'other' && <WholeNumber fields={fields} name="exposureMs" label="Exposure (ms)" w={140} />}
    </Group>
  );
}

export function TrialFields({
  usualScale,
  hasCue,
  ...fields
}: Fields & { usualScale: string[]; hasCue: boolean }): ReactNode {
  const { settings, change, errorFor } = fields;
  const scales = hasCue
    ? []
    : [
        { label: 'Five points', scale: usualScale },
        { label: 'Same or different', scale: ['Same person', 'Different people'] },
      ];
  return (
    <Part title="Each trial">
      <Exposure {...fields} />
      <Textarea
        label="Answers, one a line"
        description="Two are answered with F and J; up to nine with the number keys. The first means sure they are the same."
        autosize
        value={settings.scale.join('\n')}
        onChange={({ target }) => change({ scale: target.value.split('\n') })}
        error={errorFor('scale')}
      />
      <Group justify="space-between">
        <Checkbox
          label="My answers run the other way: the last means the same person"
          checked={settings.highIsSame}
          onChange={({ target }) => change({ highIsSame: target.checked })}
        />
        <Group gap="xs">
          {scales.length > 0 && (
            <Text size="sm" c="dimmed">
              Fill in:
            </Text>
          )}
          {scales.map(({ label, scale }) => (
            <Button
              key={label}
              size="xs"
              variant="default"
              onClick={() => change({ scale, highIsSame: false })}
            >
              {label}
            </Button>
          ))}
        </Group>
      </Group>
      <Row>
        <WholeNumber fields={fields} name="width" label="Image width (pixels)" />
        <WholeNumber fields={fields} name="height" label="Image height (pixels)" />
        <WholeNumber fields={fields} name="fixationMs" label="Cross before the faces (ms)" />
        {hasCue && <WholeNumber fields={fields} name="cueMs" label="Name shown for (ms)" />}
        <WholeNumber fields={fields} name="practiceTrials" label="Practice trials" />
        <WholeNumber fields={fields} name="seed" label="Seed" />
      </Row>
    </Part>
  );
}
