import { Code, Divider, Text, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { LonePage } from '../shell/brand';
import { PasswordField } from './password-field';
import { PostedForm } from './posted-form';

export function SignInPage(): ReactNode {
  return (
    <LonePage title="Sign in">
      <Text>
        If you started this server, open the link that <Code>likeness serve</Code> (or <Code>npm start</Code>)
        printed in its terminal. It prints the link at each start.
      </Text>
      <Divider label="If you were invited" />
      <PostedForm path="/api/account/sign-in" label="Sign in" onDone={() => location.reload()}>
        <TextInput
          required
          withAsterisk={false}
          name="email"
          type="email"
          label="Email"
          autoComplete="username"
        />
        <PasswordField />
      </PostedForm>
    </LonePage>
  );
}
