import { dateTime } from '@likeness/figures/numbers';
import { Button, Group, NativeSelect, TextInput } from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import type { ReactNode, SyntheticEvent } from 'react';
import { graphql, useAction, useProjectData } from '../api';
import { DataTable, Section } from '../blocks';
import type { Role } from '../generated/graphql';
import { roleOptions, roles } from './roles';
import { showLink } from './shown-once';

const OpenInvitations = graphql(`
  query OpenInvitations($project: String!) {
    project(slug: $project) {
      invitations(first: 1000) {
        nodes {
          id
          email
          role
          expiresAt
        }
      }
    }
  }
`);
const Invite = graphql(`
  mutation Invite($project: String!, $email: String!, $role: Role!) {
    invitationCreate(project: $project, email: $email, role: $role) {
      link
      errors {
        field
        message
        remedy
      }
    }
  }
`);
const WithdrawInvitation = graphql(`
  mutation WithdrawInvitation($project: String!, $id: ID!) {
    invitationDelete(project: $project, id: $id) {
      errors {
        field
        message
        remedy
      }
    }
  }
`);

export function Invitations(): ReactNode {
  const { nodes } = useProjectData(OpenInvitations).invitations;
  const invite = useAction(Invite);
  const withdraw = useAction(WithdrawInvitation, { done: 'Invitation withdrawn.' });
  const [email, setEmail] = useInputState('');
  const [role, setRole] = useInputState<Role>('EDITOR');
  async function submit(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    const link = (await invite.run({ email, role }))?.link;
    if (!link) return;
    showLink(link, email);
    setEmail('');
  }
  return (
    <Section title="Invite someone" description="You get a link to send them. Likeness sends no mail.">
      <Group component="form" onSubmit={submit} align="flex-end">
        <TextInput type="email" label="Email" w={300} value={email} onChange={setEmail} />
        <NativeSelect label="Role" data={roleOptions} value={role} onChange={setRole} />
        <Button type="submit" disabled={!email} loading={invite.pending}>
          Invite
        </Button>
      </Group>
      {nodes.length > 0 && (
        <DataTable
          title="Open invitations"
          rows={nodes}
          columns={[
            { header: 'Invited', value: (row) => row.email },
            { header: 'Role', value: (row) => roles[row.role].label },
            { header: 'Runs out', value: (row) => dateTime(row.expiresAt) },
            {
              header: 'Actions',
              render: ({ id }) => (
                <Button variant="subtle" size="compact-sm" color="red" onClick={() => withdraw.run({ id })}>
                  Withdraw
                </Button>
              ),
            },
          ]}
        />
      )}
    </Section>
  );
}
