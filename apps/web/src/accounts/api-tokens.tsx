import { dateTime } from '@likeness/figures/numbers';
import { Button, Group, NativeSelect, TextInput } from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import type { ReactNode, SyntheticEvent } from 'react';
import { graphql, useAction, useProjectData } from '../api';
import { confirm, DataTable, Section } from '../blocks';
import type { Role } from '../generated/graphql';
import { roleOptions, roles } from './roles';
import { showOnce } from './shown-once';

const Tokens = graphql(`
  query Tokens($project: String!) {
    project(slug: $project) {
      apiTokens(first: 1000) {
        nodes {
          id
          name
          role
          expiresAt
          user {
            name
          }
        }
      }
    }
  }
`);
const CreateToken = graphql(`
  mutation CreateToken($project: String!, $name: String!, $role: Role!, $days: Int) {
    apiTokenCreate(project: $project, name: $name, role: $role, days: $days) {
      secret
      errors {
        field
        message
        remedy
      }
    }
  }
`);
const RevokeToken = graphql(`
  mutation RevokeToken($project: String!, $id: ID!) {
    apiTokenDelete(project: $project, id: $id) {
      errors {
        field
        message
        remedy
      }
    }
  }
`);

const lifetimes = [
  { value: '30', label: '30 days' },
  { value: '365', label: 'A year' },
  { value: '0', label: 'Until revoked' },
];

export function ApiTokens({ mayEdit }: { mayEdit: boolean }): ReactNode {
  const { nodes } = useProjectData(Tokens).apiTokens;
  const create = useAction(CreateToken);
  const revoke = useAction(RevokeToken, { done: 'Token revoked.' });
  const [name, setName] = useInputState('');
  const [role, setRole] = useInputState<Role>('VIEWER');
  const [days, setDays] = useInputState('365');
  async function submit(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    const secret = (await create.run({ name, role, days: Number(days) || null }))?.secret;
    if (!secret) return;
    showOnce('API token', secret, 'Set it as LIKENESS_TOKEN, or send it as “Authorization: Bearer TOKEN”.');
    setName('');
  }
  async function revokeToken(id: string, title: string): Promise<void> {
    const message = 'Scripts that use it stop working at once.';
    if (await confirm({ title: `Revoke “${title}”?`, message, action: 'Revoke' })) await revoke.run({ id });
  }
  return (
    <Section
      title="API tokens"
      description="A token lets a script use this project, and no other, in your name."
    >
      <Group component="form" onSubmit={submit} align="flex-end">
        <TextInput label="What it is for" w={300} value={name} onChange={setName} />
        <NativeSelect
          label="Acts as"
          data={roleOptions.slice(0, mayEdit ? 2 : 1)}
          value={role}
          onChange={setRole}
        />
        <NativeSelect label="Lasts" data={lifetimes} value={days} onChange={setDays} />
        <Button type="submit" disabled={!name} loading={create.pending}>
          Make token
        </Button>
      </Group>
      {nodes.length > 0 && (
        <DataTable
          title="API tokens"
          rows={nodes}
          columns={[
            { header: 'Token', value: (token) => token.name },
            { header: 'Made by', value: ({ user }) => user?.name ?? 'The server’s owner' },
            { header: 'Acts as', value: (token) => roles[token.role].label },
            { header: 'Runs out', value: ({ expiresAt }) => (expiresAt ? dateTime(expiresAt) : 'Never') },
            {
              header: 'Actions',
              render: (token) => (
                <Button
                  variant="subtle"
                  size="compact-sm"
                  color="red"
                  onClick={() => revokeToken(token.id, token.name)}
                >
                  Revoke
                </Button>
              ),
            },
          ]}
        />
      )}
    </Section>
  );
}
