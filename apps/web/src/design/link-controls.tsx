import { Button, CopyButton, Group, NumberInput, Stack, Text, TextInput } from '@mantine/core';
import { IconCopy } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { graphql, useAction } from '../api';
import { confirm } from '../blocks';
import type { LinkState } from '../generated/graphql';
import { recruiters } from './settings';

const SetLink = graphql(`
  mutation SetLink($project: String!, $id: ID!, $state: LinkState, $maxParticipants: Int) {
    experimentLinkSet(
      project: $project
      id: $id
      state: $state
      maxParticipants: $maxParticipants
      withoutMissingPairs: true
    ) {
      errors {
        field
        message
        remedy
      }
    }
  }
`);

interface LinkControlsProps {
  id: string;
  link: string;
  state: LinkState;
  maxParticipants: number;
  idParameter?: string | null;
  hasMissingPairs: boolean;
}

export function LinkControls({
  id,
  link,
  state,
  maxParticipants,
  idParameter,
  hasMissingPairs,
}: LinkControlsProps): ReactNode {
  const set = useAction(SetLink);
  const url = new URL(link, location.origin);
  const isLocal = /^(localhost|127\.[\d.]+|\[::1\])$|\.localhost$/.test(url.hostname);
  const recruiter = recruiters.find(({ parameter }) => parameter === idParameter);
  const address = url.href + (idParameter ? `&${idParameter}=${recruiter?.placeholder ?? ''}` : '');

  async function close(): Promise<void> {
    const message = 'Anyone who is taking it now will be stopped. They can go on if you open it again.';
    if (await confirm({ title: 'Close the link?', message, action: 'Close it' }))
      await set.run({ id, state: 'CLOSED' });
  }

  return (
    <Stack gap="xs">
      <Group align="flex-end" gap="xs">
        <TextInput
          flex="1 1 18rem"
          label="Link for participants"
          readOnly
          value={address}
          onFocus={({ target }) => target.select()}
        />
        <CopyButton value={address}>
          {({ copied, copy }) => (
            <Button variant="default" leftSection={<IconCopy size={16} />} onClick={copy}>
              {copied ? 'Copied' : 'Copy'}
            </Button>
          )}
        </CopyButton>
        <NumberInput
          key={maxParticipants}
          w={130}
          label="Most participants"
          allowDecimal={false}
          allowNegative={false}
          defaultValue={maxParticipants}
          onBlur={({ target: { value } }) =>
            value && Number(value) !== maxParticipants && set.run({ id, maxParticipants: Number(value) })
          }
        />
      </Group>
      {idParameter && (
        <Text size="sm" c="dimmed">
          {recruiter ? `Paste it into ${recruiter.label} as it is.` : "Add each participant's id at the end."}{' '}
          Anyone who comes without an id is asked for one.
        </Text>
      )}
      {isLocal && (
        <Text size="sm" c="dimmed">
          <b>This link works only on this computer.</b> For people elsewhere, put the server behind an HTTPS
          proxy and start it with --public-url.
        </Text>
      )}
      <Group gap="xs" mt={4}>
        {state === 'OPEN' ? (
          <>
            <Button component="a" href={url.href} target="_blank">
              Take the experiment
            </Button>
            <Button
              variant="default"
              disabled={set.pending}
              onClick={() => set.run({ id, state: 'FINISHING' })}
            >
              Stop new participants
            </Button>
          </>
        ) : (
          <Button loading={set.pending} onClick={() => set.run({ id, state: 'OPEN' })}>
            {hasMissingPairs ? 'Open the link without those pairs' : 'Open the link'}
          </Button>
        )}
        {state !== 'CLOSED' && (
          <Button variant="default" disabled={set.pending} onClick={close}>
            Close the link
          </Button>
        )}
      </Group>
    </Stack>
  );
}
