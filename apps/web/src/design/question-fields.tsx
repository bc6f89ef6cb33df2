import { ActionIcon, Button, Checkbox, Fieldset, Group, Select, Textarea, TextInput } from '@mantine/core';
import { IconPlus, IconTrash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Part } from './fields';
import type { Fields, Settings } from './settings';

type Question = Settings['questions'][number];

const starters: (Question & { label: string })[] = [
  {
    label: 'Sex',
    name: 'sex',
    prompt: 'What is your sex?',
    kind: 'CHOICE',
    options: ['female', 'male'],
    required: false,
  },
  {
    label: 'Age',
    name: 'age',
    prompt: 'How old are you, in years?',
    kind: 'NUMBER',
    options: [],
    required: true,
  },
  { label: 'Another question', name: '', prompt: '', kind: 'TEXT', options: [], required: true },
];

const kinds = [
  { value: 'CHOICE', label: 'A choice' },
  { value: 'NUMBER', label: 'A number' },
  { value: 'TEXT', label: 'Text' },
];

export function QuestionFields({ settings: { questions }, change, errorFor }: Fields): ReactNode {
  const unused = starters.filter(
    (starter) => !starter.name || !questions.some(({ name }) => name === starter.name),
  );
  return (
    <Part
      title="Questions"
      description="Each answer becomes an attribute of the participant, by which results can be split."
    >
      {questions.map((question, index) => {
        const edit = (some: Partial<Question>): void =>
          change({ questions: questions.with(index, { ...question, ...some }) });
        const error = (field: string): string | undefined => errorFor(`questions.${index}.${field}`);
        return (
          <Fieldset key={index} legend={`Question ${index + 1}`} bg="transparent">
            <Group align="flex-start">
              <TextInput
                flex="1 1 16rem"
                label="Wording"
                value={question.prompt}
                onChange={({ target }) => edit({ prompt: target.value })}
                error={error('prompt')}
              />
              <TextInput
                w={140}
                label="Attribute"
                value={question.name}
                onChange={({ target }) => edit({ name: target.value })}
                error={error('name')}
              />
              <Select
                w={130}
                label="Answered with"
                data={kinds}
                value={question.kind}
                onChange={(kind) => edit({ kind: kind as Question['kind'] })}
              />
            </Group>
            {question.kind === 'CHOICE' && (
              <Textarea
                mt="xs"
                autosize
                minRows={2}
                label="Choices, one a line"
                value={question.options.join('\n')}
                onChange={({ target }) => edit({ options: target.value.split('\n') })}
                error={error('options')}
              />
            )}
            <Group justify="space-between" mt="sm">
              <Checkbox
                label="Must be answered"
                checked={question.required}
                onChange={({ target }) => edit({ required: target.checked })}
              />
              <ActionIcon
                variant="subtle"
                color="gray"
                aria-label={`Remove question ${index + 1}`}
                onClick={() => change({ questions: questions.toSpliced(index, 1) })}
              >
                <IconTrash size={16} />
              </ActionIcon>
            </Group>
          </Fieldset>
        );
      })}
      <Group gap="xs">
        {unused.map(({ label, ...question }) => (
          <Button
            key={label}
            size="xs"
            variant="default"
            leftSection={<IconPlus size={14} />}
            onClick={() => change({ questions: [...questions, question] })}
          >
            {label}
          </Button>
        ))}
      </Group>
    </Part>
  );
}
