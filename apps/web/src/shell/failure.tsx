'use client';
import { Button } from '@mantine/core';
import { useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { RequestError } from '../api';
import { Page, Problems } from '../blocks';
import { LonePage } from './brand';
import { SignInPage } from '../accounts/sign-in-page';

interface FailureProps {
  error: Error;
  reset(): void;
}

const title = 'This page could not be shown';

function needsSignIn(error: Error): boolean {
  return error instanceof RequestError && error.status === 401;
}

function Explanation({ error, reset }: FailureProps): ReactNode {
  const client = useQueryClient();
  function retry(): void {
    client.removeQueries({ predicate: ({ state }) => state.status === 'error' });
    reset();
  }
  return (
    <Problems problems={[error]}>
      <Button variant="default" size="xs" onClick={retry}>
        Try again
      </Button>
    </Problems>
  );
}

/** In place of one page, with the navigation still around it. */
export function PageFailure(props: FailureProps): ReactNode {
  if (needsSignIn(props.error)) throw props.error;
  return (
    <Page title={title}>
      <Explanation {...props} />
    </Page>
  );
}

export function ShellFailure(props: FailureProps): ReactNode {
  if (needsSignIn(props.error)) return <SignInPage />;
  return (
    <LonePage title={title}>
      <Explanation {...props} />
    </LonePage>
  );
}

export function NotFound(): ReactNode {
  return (
    <LonePage title="There is no such page">Check the address, or start again from your projects.</LonePage>
  );
}
