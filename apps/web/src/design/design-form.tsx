import { counted } from '@likeness/figures/numbers';
import { Button, Group, Radio, Select, Stack, Text, Textarea, TextInput } from '@mantine/core';
import { useRouter } from 'next/navigation';
import { Suspense, useState, type FormEvent, type ReactNode } from 'react';
import { graphql, useAction, useProjectData } from '../api';
import { Loading, Problems, ProjectLink, useHref } from '../blocks';
import type { Task } from '../generated/graphql';
import { Part } from './fields';
import { ListPairsButton } from './list-pairs-button';
import { PeopleFields } from './people-fields';
import { QuestionFields } from './question-fields';
import { RecruitmentFields } from './recruitment-fields';
import { tidied, type Fields, type Settings } from './settings';
import { TrialFields } from './trial-fields';

const DesignChoices = graphql(`
  query DesignChoices($project: String!) {
    project(slug: $project) {
      PAIR_MATCHING: designDefaults(task: PAIR_MATCHING) {
        ...DesignSettings
      }
      NAME_VERIFICATION: designDefaults(task: NAME_VERIFICATION) {
        ...DesignSettings
      }
      pairSets(first: 1000) {
        nodes {
          id
          name
          pairCount
        }
      }
    }
  }
`);

const DesignExperiment = graphql(`
  mutation DesignExperiment(
    $project: String!
    $name: String!
    $task: Task!
    $pairSet: ID
    $input: DesignInput!
  ) {
    experimentDesign(project: $project, name: $name, task: $task, pairSet: $pairSet, input: $input) {
      experiment {
        id
      }
      errors {
        field
        message
        remedy
      }
    }
  }
`);

export const RedesignExperiment = graphql(`
  mutation RedesignExperiment($project: String!, $id: ID!, $input: DesignInput!) {
    experimentRedesign(project: $project, id: $id, input: $input) {
      experiment {
        id
      }
      errors {
        field
        message
        remedy
      }
    }
  }
`);

interface Draft {
  /** Of the experiment to change. Without it, a new one is made. */
  id?: string;
  name: string;
  task: Task;
  pairSet: string | null;
  settings?: Settings;
}

export function DesignForm({ draft }: { draft: Draft }): ReactNode {
  const { pairSets, ...defaults } = useProjectData(DesignChoices);
  const [name, setName] = useState(draft.name);
  const [task, setTask] = useState(draft.task);
  const [pairSet, setPairSet] = useState(draft.pairSet);
  const [settings, setSettings] = useState(draft.settings ?? defaults[task]);
  const create = useAction(DesignExperiment, { inline: true });
  const update = useAction(RedesignExperiment, { inline: true });
  const { pending, problems } = draft.id ? update : create;
  const [router, href] = [useRouter(), useHref()];
  const fields: Fields = {
    settings,
    change: (some) => setSettings((before) => ({ ...before, ...some })),
    errorFor: (field) =>
      problems.find((problem) => `${problem.field}.`.startsWith(`${field}.`))?.message.replace(/^\S+: /, ''),
  };
  const { change, errorFor } = fields;

  function chooseTask(next: Task): void {
    const isUntouched = settings.instructions === defaults[task].instructions;
    change({
      scale: defaults[next].scale,
      highIsSame: false,
      ...(isUntouched && { instructions: defaults[next].instructions }),
    });
    setTask(next);
  }

  async function save(event: FormEvent): Promise<void> {
    event.preventDefault();
    const input = tidied(settings);
    const saved = await (draft.id
      ? update.run({ id: draft.id, input })
      : create.run({ name, task, pairSet, input }));
    if (saved?.experiment) router.push(href('/experiments/experiment', { id: saved.experiment.id }));
  }

  return (
    <Stack component="form" maw={820} onSubmit={save}>
      <Part title="Task">
        {!draft.id && (
          <>
            <TextInput
              label="Name"
              description="Participants do not see it."
              required
              withAsterisk={false}
              value={name}
              onChange={({ target }) => setName(target.value)}
              error={errorFor('name')}
            />
            <Radio.Group aria-label="Task" value={task} onChange={(value) => chooseTask(value as Task)}>
              <Group gap="xl" align="flex-start">
                <Radio value="PAIR_MATCHING" label="Pair matching" description="Two photos, side by side" />
                <Radio
                  value="NAME_VERIFICATION"
                  label="Name verification"
                  description="A name is checked against a photo or an average"
                />
              </Group>
            </Radio.Group>
          </>
        )}
        {task === 'PAIR_MATCHING' ? (
          <Select
            label="Pairs"
            description={
              <>
                The probe is shown on the left and the target on the right.{' '}
                <ProjectLink to="/pairs">Choose pairs from scores</ProjectLink>, or{' '}
                <ListPairsButton onListed={setPairSet} />.
              </>
            }
            placeholder={pairSets.nodes.length > 0 ? 'Choose a pair set' : 'There are no pair sets yet'}
            disabled={Boolean(draft.id)}
            data={pairSets.nodes.map(({ id, name, pairCount }) => ({
              value: id,
              label: `${name} (${counted(pairCount, 'pair')})`,
            }))}
            value={pairSet}
            onChange={setPairSet}
            error={errorFor('pairSet')}
          />
        ) : (
          <Suspense fallback={<Loading />}>
            <PeopleFields {...fields} />
          </Suspense>
        )}
      </Part>
      <Part title="What participants read" description="Both are shown as plain text, with your line breaks.">
        <Textarea
          label="Consent"
          placeholder="Who you are, what they will do, what is stored, how to withdraw and whom to contact."
          required
          withAsterisk={false}
          autosize
          minRows={4}
          value={settings.consent}
          onChange={({ target }) => change({ consent: target.value })}
          error={errorFor('consent')}
        />
        <Textarea
          label="Instructions"
          description="The keys, the viewing time and the number of trials are added for you."
          autosize
          minRows={3}
          value={settings.instructions}
          onChange={({ target }) => change({ instructions: target.value })}
          error={errorFor('instructions')}
        />
      </Part>
      <TrialFields {...fields} usualScale={defaults[task].scale} hasCue={task === 'NAME_VERIFICATION'} />
      <QuestionFields {...fields} />
      <RecruitmentFields {...fields} />
      <Problems problems={problems} />
      <Group>
        <Button type="submit" loading={pending}>
          Save and prepare the images
        </Button>
        <Text size="sm" c="dimmed">
          The link is closed until you open it.
        </Text>
      </Group>
    </Stack>
  );
}
