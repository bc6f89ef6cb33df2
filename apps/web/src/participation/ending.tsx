import { Button, Code, CopyButton, Group, Text } from '@mantine/core';
import { use, useEffect, type ReactNode } from 'react';
import { IsPreview, Screen } from './screen';
import type { Completion } from './server';

const REDIRECT_AFTER_MS = 2000;

export function Ending({
  completion: { code, redirect },
  isRevisit = false,
  children,
}: {
  completion: Completion;
  /** The link has been opened again, perhaps by someone else at this computer. */
  isRevisit?: boolean;
  children?: ReactNode;
}): ReactNode {
  // A code must stay on the screen until it has been copied.
  const goesOn = redirect && !code && !isRevisit;
  useEffect(() => {
    if (!goesOn) return;
    const timer = setTimeout(() => location.assign(redirect), REDIRECT_AFTER_MS);
    return () => clearTimeout(timer);
  }, [goesOn, redirect]);
  return (
    <Screen title="Thank you">
      <Text>
        {use(IsPreview)
          ? "That is the end. A participant would now be given the design's completion code or redirect, if it has one."
          : `All your answers have been saved. ${code ? 'Your completion code is:' : goesOn ? 'Taking you back…' : redirect ? '' : 'You may close this page.'}`}
      </Text>
      {code && (
        <Group>
          <Code fz="xl" px="md" py={6}>
            {code}
          </Code>
          <CopyButton value={code}>
            {({ copied, copy }) => (
              <Button variant="default" onClick={copy}>
                {copied ? 'Copied' : 'Copy'}
              </Button>
            )}
          </CopyButton>
        </Group>
      )}
      {(redirect || children) && (
        <Group>
          {redirect && (
            <Button size="md" component="a" href={redirect}>
              Finish
            </Button>
          )}
          {children}
        </Group>
      )}
    </Screen>
  );
}
