import {
  Button,
  Checkbox,
  Group,
  NumberInput,
  Radio,
  SimpleGrid,
  Stack,
  Text,
  TextInput,
} from '@mantine/core';
import { use, useState, type FormEvent, type ReactNode } from 'react';
import type { Problem } from '../api';
import { Problems } from '../blocks/states';
import { IsPreview, Screen } from './screen';
import type { Question, Welcome } from './server';

export interface Details {
  id?: string;
  replies: string[];
  known: string[];
}

function Reply({
  question,
  value,
  onChange,
}: {
  question: Question;
  value: string;
  onChange(value: string): void;
}): ReactNode {
  const { prompt, kind, options, required } = question;
  const field = {
    label: prompt,
    description: required ? undefined : 'Optional',
    size: 'md' as const,
    withAsterisk: false,
    value,
  };
  if (kind === 'NUMBER')
    return (
      <NumberInput
        {...field}
        required={required}
        styles={{ wrapper: { maxWidth: 160 } }}
        onChange={(typed) => onChange(String(typed))}
      />
    );
  if (kind === 'TEXT')
    return (
      <TextInput
        {...field}
        required={required}
        maxLength={500}
        onChange={({ target }) => onChange(target.value)}
      />
    );
  return (
    <Radio.Group {...field} onChange={onChange}>
      <Stack gap="xs" mt="xs">
        {options.map((option) => (
          <Radio key={option} size="sm" value={option} label={option} required={required} />
        ))}
      </Stack>
    </Radio.Group>
  );
}

interface EnrolmentProps {
  design: Welcome;
  /** From the link. Where it is missing or malformed, the participant is asked. */
  id: string | null;
  begin(details: Details): Promise<void>;
}

/** Consent, then questions. Nothing is sent before both are done. */
export function Enrolment({ design, id: linkId, begin }: EnrolmentProps): ReactNode {
  const { consent, questions, names, idParameter } = design;
  const [stage, setStage] = useState<'consent' | 'declined' | 'questions'>('consent');
  const [id, setId] = useState(linkId ?? '');
  const [replies, setReplies] = useState(questions.map(() => ''));
  const [known, setKnown] = useState<string[]>([]);
  const [pending, setPending] = useState(false);
  const [problems, setProblems] = useState<Problem[]>([]);
  const asksId = !use(IsPreview) && Boolean(idParameter) && !linkId;

  async function submit(event?: FormEvent): Promise<void> {
    event?.preventDefault();
    setPending(true);
    await begin({ id: id || undefined, replies, known }).catch((problem: Problem) => setProblems([problem]));
    setPending(false);
  }

  if (stage === 'declined')
    return (
      <Screen title="You have not taken part">
        <Text>Nothing about you has been stored. You may close this page.</Text>
      </Screen>
    );
  if (stage === 'consent')
    return (
      <Screen title="Before you take part">
        <Text className="lab-text">{consent}</Text>
        <Problems problems={problems} />
        <Group>
          <Button
            size="md"
            loading={pending}
            onClick={() => (asksId || questions.length + names.length > 0 ? setStage('questions') : submit())}
          >
            I agree to take part
          </Button>
          <Button size="md" variant="default" disabled={pending} onClick={() => setStage('declined')}>
            I do not agree
          </Button>
        </Group>
      </Screen>
    );
  return (
    <Screen title="About you">
      <Stack component="form" gap="lg" onSubmit={submit}>
        {asksId && (
          <Reply
            question={{ prompt: 'Your participant id', kind: 'TEXT', options: [], required: true }}
            value={id}
            onChange={setId}
          />
        )}
        {questions.map((question, index) => (
          <Reply
            key={index}
            question={question}
            value={replies[index]}
            onChange={(reply) => setReplies(replies.with(index, reply))}
          />
        ))}
        {names.length > 0 && (
          <Checkbox.Group
            size="md"
            label="Whose face would you recognise?"
            description="Tick everyone whom you know by sight."
            value={known}
            onChange={setKnown}
          >
            <SimpleGrid cols={{ base: 1, xs: 2 }} verticalSpacing="xs" mt="sm">
              {names.map((name) => (
                <Checkbox key={name} size="sm" value={name} label={name} />
              ))}
            </SimpleGrid>
          </Checkbox.Group>
        )}
        <Problems problems={problems} />
        <Group>
          <Button size="md" type="submit" loading={pending}>
            Continue
          </Button>
        </Group>
      </Stack>
    </Screen>
  );
}
