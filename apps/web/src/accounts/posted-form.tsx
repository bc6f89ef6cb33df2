import { Button, Stack } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { post } from '../api';
import { Problems } from '../blocks';

interface PostedFormProps<Answer> {
  path: string;
  label: string;
  onDone(answer: Answer): void;
  /** Inputs with names. */
  children?: ReactNode;
}

/** A form for one of the routes that set cookies. */
export function PostedForm<Answer>({ path, label, onDone, children }: PostedFormProps<Answer>): ReactNode {
  const { mutate, isPending, error } = useMutation({
    async mutationFn(form: HTMLFormElement) {
      onDone(await post<Answer>(path, Object.fromEntries(new FormData(form))));
      form.reset();
    },
  });
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        mutate(event.currentTarget);
      }}
    >
      <Stack align="stretch">
        {children}
        <Problems problems={error ? [error] : []} />
        <div>
          <Button type="submit" loading={isPending}>
            {label}
          </Button>
        </div>
      </Stack>
    </form>
  );
}
