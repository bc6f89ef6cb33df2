'use client';
import { Text, TextInput } from '@mantine/core';
import { useHash } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { post } from '../api';
import { Loading, Problems, projectHref } from '../blocks';
import type { Role } from '../generated/graphql';
import { LonePage } from '../shell/brand';
import { PasswordField } from './password-field';
import { PostedForm } from './posted-form';
import { roles } from './roles';

interface Invitation {
  email: string;
  role: Role;
  /** Null in a link for choosing a new password. */
  project: string | null;
  hasAccount: boolean;
}

export function JoinPage(): ReactNode {
  const secret = useHash()[0].slice(1);
  const { data: invitation, error } = useQuery({
    queryKey: ['invitation', secret],
    queryFn: () => post<Invitation>('/api/invitation/read', { secret }),
    enabled: secret !== '',
    retry: false,
  });
  if (!invitation) {
    return (
      <LonePage title="Invitation">
        {error && secret ? <Problems problems={[error]} /> : <Loading />}
      </LonePage>
    );
  }
  const { email, role, project, hasAccount } = invitation;
  return (
    <LonePage title={project ? `Join ${project}` : 'Choose a new password'}>
      {project && (
        <Text>
          Your role: {roles[role].label.toLowerCase()}. {roles[role].description}
        </Text>
      )}
      <PostedForm<{ project: string | null }>
        path="/api/invitation/accept"
        label={project ? 'Join' : 'Save'}
        onDone={({ project: slug }) => location.replace(slug ? projectHref(slug, '/project') : '/')}
      >
        <input type="hidden" name="secret" value={secret} />
        <TextInput readOnly label="Email" value={email} autoComplete="username" />
        {!hasAccount && (
          <TextInput required withAsterisk={false} name="name" label="Your name" autoComplete="name" />
        )}
        <PasswordField isNew={!hasAccount || !project} />
      </PostedForm>
    </LonePage>
  );
}
