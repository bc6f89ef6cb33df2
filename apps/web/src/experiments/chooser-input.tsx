import { Autocomplete } from '@mantine/core';
import type { ReactNode } from 'react';
import { graphql, useOptionalData } from '../api';

const Choosers = graphql(`
  query Choosers($project: String!) {
    project(slug: $project) {
      algorithms(first: 1000) {
        nodes {
          name
        }
      }
    }
  }
`);

interface ChooserInputProps {
  value?: string | null;
  onChange(name: string | null): void;
}

/** Any name is taken, since the algorithm's scores may come later. */
export function ChooserInput({ value, onChange }: ChooserInputProps): ReactNode {
  const algorithms = useOptionalData(Choosers, {}).data?.project?.algorithms.nodes ?? [];
  return (
    <Autocomplete
      label="Algorithm that chose the pairs"
      description="It gets no verdict on them"
      placeholder="None"
      data={algorithms.map(({ name }) => name)}
      value={value ?? ''}
      onChange={(name) => onChange(name || null)}
    />
  );
}
