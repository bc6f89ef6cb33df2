import { TextInput } from '@mantine/core';
import type { ReactNode } from 'react';

export function PasswordField({ name = 'password', label = 'Password', isNew = false }): ReactNode {
  return (
    <TextInput
      required
      withAsterisk={false}
      type="password"
      name={name}
      label={label}
      description={isNew && 'At least 10 characters.'}
      autoComplete={isNew ? 'new-password' : 'current-password'}
    />
  );
}
