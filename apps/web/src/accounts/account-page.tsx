'use client';
import { Button, Paper } from '@mantine/core';
import type { ReactNode } from 'react';
import { ServerActivity } from '../activity/activity-page';
import { graphql, notifyDone, notifyProblem, post, useAction, useData } from '../api';
import { confirm, DataTable, Page, Section } from '../blocks';
import { PasswordField } from './password-field';
import { PostedForm } from './posted-form';
import { showLink } from './shown-once';

const Me = graphql(`
  query Me {
    me {
      name
      email
    }
  }
`);
const Accounts = graphql(`
  query Accounts {
    users(first: 1000) {
      nodes {
        id
        name
        email
      }
    }
  }
`);
const ResetPassword = graphql(`
  mutation ResetPassword($id: ID!) {
    userResetPassword(id: $id) {
      link
      errors {
        field
        message
        remedy
      }
    }
  }
`);
const CloseAccount = graphql(`
  mutation CloseAccount($id: ID!) {
    userDelete(id: $id) {
      errors {
        field
        message
        remedy
      }
    }
  }
`);

export function AccountPage(): ReactNode {
  const { me } = useData(Me);
  const signOut = (): Promise<void> =>
    post('/api/account/sign-out', {}).then(() => location.assign('/'), notifyProblem);
  return (
    <Page
      title={me?.name ?? 'This server'}
      description={
        me?.email ?? 'You signed in with the server’s own link, so you may do anything in every project.'
      }
      actions={
        <Button variant="default" onClick={signOut}>
          Sign out
        </Button>
      }
    >
      {me ? (
        <Paper withBorder p="lg" maw={520}>
          <Section title="Change your password" description="Your other browsers will be signed out.">
            <PostedForm
              path="/api/account/password"
              label="Change password"
              onDone={() => notifyDone('Password changed.')}
            >
              <PasswordField name="current" label="Current password" />
              <PasswordField isNew label="New password" />
            </PostedForm>
          </Section>
        </Paper>
      ) : (
        <>
          <AllAccounts />
          <ServerActivity />
        </>
      )}
    </Page>
  );
}

function AllAccounts(): ReactNode {
  const { users } = useData(Accounts);
  const reset = useAction(ResetPassword);
  const close = useAction(CloseAccount, { done: 'Account closed.' });
  async function resetPassword(id: string, email: string): Promise<void> {
    const link = (await reset.run({ id }))?.link;
    if (link) showLink(link, email);
  }
  async function closeAccount(id: string, email: string): Promise<void> {
    const message = 'They lose every project, and their tokens stop working. The projects keep their data.';
    if (await confirm({ title: `Close the account of ${email}?`, message, action: 'Close account' }))
      await close.run({ id });
  }
  return (
    <Section title="Accounts">
      <DataTable
        title="Accounts"
        rows={users.nodes}
        empty="Nobody else has an account. Invite colleagues from a project’s Members page."
        columns={[
          { header: 'Name', value: (user) => user.name },
          { header: 'Email', value: (user) => user.email },
          {
            header: 'Actions',
            render: ({ id, email }) => (
              <>
                <Button variant="subtle" size="compact-sm" onClick={() => resetPassword(id, email)}>
                  Reset password
                </Button>
                <Button
                  variant="subtle"
                  size="compact-sm"
                  color="red"
                  onClick={() => closeAccount(id, email)}
                >
                  Close
                </Button>
              </>
            ),
          },
        ]}
      />
    </Section>
  );
}
