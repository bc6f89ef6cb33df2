'use client';
import { AppShell, Badge, Box, Burger, Group, ScrollArea } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconFolderQuestion } from '@tabler/icons-react';
import { usePathname } from 'next/navigation';
import { Suspense, type ReactNode } from 'react';
import { AccountButton } from '../accounts/account-button';
import { useProjectSlug } from '../api';
import { EmptyState, Loading, Page, ProjectContext, ProjectLink, SimulatedMark } from '../blocks';
import { useProjects } from '../projects/use-projects';
import { ActiveRuns } from '../runs/active-runs';
import { Brand } from './brand';
import { ColourSchemeButton } from './colour-scheme-button';
import { Navigation } from './navigation';
import { ProjectSwitcher } from './project-switcher';

// Pages that belong to no project.
const projectless = ['/', '/account'];

export function Shell({ children }: { children: ReactNode }): ReactNode {
  const projects = useProjects();
  const slug = useProjectSlug();
  const needsProject = !projectless.includes(usePathname());
  const project = (needsProject && projects.find((each) => each.slug === slug)) || null;
  const [opened, { toggle, close }] = useDisclosure();

  return (
    <ProjectContext value={project}>
      <AppShell
        header={{ height: 52 }}
        navbar={project ? { width: 228, breakpoint: 'sm', collapsed: { mobile: !opened } } : undefined}
        padding={{ base: 'md', md: 'xl' }}
      >
        <AppShell.Header>
          <a href="#content" className="skip-link">
            Skip to the content
          </a>
          <Group h="100%" px="md" gap="sm" wrap="nowrap">
            {project && (
              <Burger opened={opened} onClick={toggle} hiddenFrom="sm" size="sm" aria-label="Navigation" />
            )}
            <Box w={200} flex="none" visibleFrom={project ? 'sm' : undefined}>
              <Brand />
            </Box>
            {project && <ProjectSwitcher projects={projects} />}
            {project?.simulated && <SimulatedMark />}
            {project?.role === 'VIEWER' && (
              <Badge color="gray" size="lg" radius="sm" flex="none" visibleFrom="sm">
                View only
              </Badge>
            )}
            <Group ml="auto" gap="xs" wrap="nowrap">
              {project && <ActiveRuns key={slug} />}
              <ColourSchemeButton />
              <AccountButton />
            </Group>
          </Group>
        </AppShell.Header>
        {project && (
          <AppShell.Navbar aria-label="Project">
            <ScrollArea type="auto" scrollbarSize={6}>
              <Box p="xs">
                <Navigation onChoose={close} />
              </Box>
            </ScrollArea>
          </AppShell.Navbar>
        )}
        <AppShell.Main id="content">
          <Box maw={1280} mx="auto">
            <Suspense key={slug} fallback={<Loading />}>
              {needsProject && !project ? <NoProject slug={slug} /> : children}
            </Suspense>
          </Box>
        </AppShell.Main>
      </AppShell>
    </ProjectContext>
  );
}

function NoProject({ slug }: { slug: string }): ReactNode {
  return (
    <Page title="Choose a project">
      <EmptyState
        title={slug ? `There is no project “${slug}”` : 'This page needs a project'}
        icon={IconFolderQuestion}
      >
        {slug && 'It may have been deleted, or you may not be a member of it. '}
        <ProjectLink to="/">See your projects</ProjectLink>.
      </EmptyState>
    </Page>
  );
}
