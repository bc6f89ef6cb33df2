import { Anchor, Badge, type AnchorProps } from '@mantine/core';
import Link from 'next/link';
import { createContext, use, type ReactNode } from 'react';
import { useProjectSlug } from '../api';
import type { Role } from '../generated/graphql';

interface CurrentProject {
  slug: string;
  name: string;
  description: string;
  simulated: boolean;
  role: Role;
}

export const ProjectContext = createContext<CurrentProject | null>(null);

export function useProject(): CurrentProject {
  const project = use(ProjectContext);
  if (!project) throw new Error('useProject is only for pages inside the shell.');
  return project;
}

type Parameters = Record<string, string>;

export function projectHref(project: string, path: string, parameters?: Parameters): string {
  return `${path}?${new URLSearchParams({ project, ...parameters })}`;
}

/** Makes addresses within the current project. */
export function useHref(): (path: string, parameters?: Parameters) => string {
  const project = useProjectSlug();
  return (path, parameters) => projectHref(project, path, parameters);
}

interface ProjectLinkProps extends AnchorProps {
  to: string;
  with?: Parameters;
  children: ReactNode;
}

export function ProjectLink({ to, with: parameters, ...rest }: ProjectLinkProps): ReactNode {
  return <Anchor component={Link} href={useHref()(to, parameters)} prefetch={false} inherit {...rest} />;
}

export function SimulatedMark(): ReactNode {
  return (
    <Badge
      color="orange"
      size="lg"
      radius="sm"
      flex="none"
      title="Generated from a seed: no real person or algorithm"
    >
      Simulated data
    </Badge>
  );
}
