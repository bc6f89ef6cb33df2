import { Button, CopyButton, Group, Stack, Text, TextInput } from '@mantine/core';
import { modals } from '@mantine/modals';

/** For a secret that the server keeps only as a hash. */
export function showOnce(title: string, secret: string, advice: string): void {
  modals.open({
    title,
    size: 'lg',
    closeOnClickOutside: false,
    closeButtonProps: { 'aria-label': 'Close' },
    children: (
      <Stack>
        <Text size="sm">{advice} It will not be shown again.</Text>
        <Group wrap="nowrap">
          <TextInput
            readOnly
            aria-label={title}
            value={secret}
            flex={1}
            onFocus={({ target }) => target.select()}
          />
          <CopyButton value={secret}>
            {({ copied, copy }) => <Button onClick={copy}>{copied ? 'Copied' : 'Copy'}</Button>}
          </CopyButton>
        </Group>
      </Stack>
    ),
  });
}

export function showLink(link: string, email: string): void {
  const { href, hostname } = new URL(link, location.origin);
  const onlyHere = ['127.0.0.1', 'localhost', '[::1]'].includes(hostname)
    ? ' It opens only on this machine: for others, start the server with --public-url.'
    : '';
  showOnce('Link to send', href, `Send this to ${email}. It works once, within 7 days.${onlyHere}`);
}
