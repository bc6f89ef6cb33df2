import { Code, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { LonePage } from './brand';

export function SignedOut(): ReactNode {
  return (
    <LonePage title="Sign in">
      <Text>
        Open the link that <Code>likeness serve</Code> (or <Code>npm start</Code>) printed in its terminal. It
        signs this browser in.
      </Text>
      <Text c="dimmed" size="sm">
        If you have lost the link, stop the server and start it again: it prints the link each time.
      </Text>
    </LonePage>
  );
}
