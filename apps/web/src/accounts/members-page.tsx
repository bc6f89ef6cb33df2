'use client';
import { Button, NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import { graphql, useAction, useData } from '../api';
import { confirm, DataTable, Page, useMay } from '../blocks';
import type { Role } from '../generated/graphql';
import { ApiTokens } from './api-tokens';
import { Invitations } from './invitations';
import { roleOptions, roles } from './roles';

const Members = graphql(`
  query Members($project: String!) {
    me {
      id
    }
    project(slug: $project) {
      members(first: 1000) {
        nodes {
          id
          role
          user {
            id
            name
            email
          }
        }
      }
    }
  }
`);
const ChangeRole = graphql(`
  mutation ChangeRole($project: String!, $id: ID!, $role: Role!) {
    memberUpdate(project: $project, id: $id, role: $role) {
      errors {
        field
        message
        remedy
      }
    }
  }
`);
const RemoveMember = graphql(`
  mutation RemoveMember($project: String!, $id: ID!) {
    memberDelete(project: $project, id: $id) {
      errors {
        field
        message
        remedy
      }
    }
  }
`);

export function MembersPage(): ReactNode {
  const { me, project } = useData(Members);
  const change = useAction(ChangeRole, { done: 'Role changed.' });
  const remove = useAction(RemoveMember, { done: 'Removed.' });
  const isOwner = useMay('own');
  const mayManage = (user: { id: string }): boolean => isOwner && user.id !== me?.id;
  async function removeMember(id: string, name: string): Promise<void> {
    const message = 'Their tokens and open invitations go too. What they uploaded stays.';
    if (await confirm({ title: `Remove ${name}?`, message, action: 'Remove' })) await remove.run({ id });
  }
  return (
    <Page
      title="Members"
      description={Object.values(roles)
        .map(({ description }) => description)
        .join(' ')}
    >
      <DataTable
        title="Members"
        rows={project?.members.nodes ?? []}
        empty="Only the server’s owner can open this project."
        columns={[
          { header: 'Name', value: ({ user }) => user.name },
          { header: 'Email', value: ({ user }) => user.email },
          {
            header: 'Role',
            value: ({ role }) => roles[role].label,
            render: ({ id, role, user }) =>
              mayManage(user) ? (
                <NativeSelect
                  size="xs"
                  w={120}
                  aria-label={`Role of ${user.name}`}
                  data={roleOptions}
                  value={role}
                  onChange={({ target }) => change.run({ id, role: target.value as Role })}
                />
              ) : (
                roles[role].label
              ),
          },
          {
            header: 'Actions',
            render: ({ id, user }) =>
              mayManage(user) && (
                <Button
                  variant="subtle"
                  size="compact-sm"
                  color="red"
                  onClick={() => removeMember(id, user.name)}
                >
                  Remove
                </Button>
              ),
          },
        ]}
      />
      {isOwner && <Invitations />}
      <ApiTokens mayEdit={useMay('edit')} />
    </Page>
  );
}
