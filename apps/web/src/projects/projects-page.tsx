'use client';
import { dateTime } from '@likeness/figures/numbers';
import { Button, Group, Modal, Paper, SimpleGrid, Stack, Text, Title } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconFolderPlus, IconPlus } from '@tabler/icons-react';
import Link from 'next/link';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { graphql, useAction } from '../api';
import { EmptyState, Page, projectHref, SimulatedMark } from '../blocks';
import { freeSlug } from './free-slug';
import { ProjectForm } from './project-form';
import { useProjects } from './use-projects';

const CreateProject = graphql(`
  mutation CreateProject($slug: String!, $input: ProjectInput!) {
    projectCreate(slug: $slug, input: $input) {
      project {
        slug
      }
      errors {
        field
        message
        remedy
      }
    }
  }
`);

export function ProjectsPage(): ReactNode {
  const projects = useProjects();
  const [creating, { open, close }] = useDisclosure();
  const newProject = (
    <Button leftSection={<IconPlus size={16} />} onClick={open}>
      New project
    </Button>
  );
  return (
    <Page
      title="Projects"
      description="A project holds one piece of work: its photos, scores, trials and results."
      actions={projects.length > 0 && newProject}
    >
      {projects.length === 0 && (
        <EmptyState title="No projects yet" icon={IconFolderPlus} action={newProject}>
          Make one, then upload algorithms’ scores, people’s ratings or folders of photos.
        </EmptyState>
      )}
      <SimpleGrid cols={{ base: 1, sm: 2, lg: 3 }}>
        {projects.map(({ slug, name, description, simulated, createdAt }) => (
          <Paper
            key={slug}
            component={Link}
            href={projectHref(slug, '/project')}
            prefetch={false}
            withBorder
            p="lg"
            className="card-link"
          >
            <Stack gap="xs" h="100%">
              <Title order={2}>{name}</Title>
              <Text size="sm" c="dimmed" lineClamp={3}>
                {description}
              </Text>
              <Group justify="space-between" mt="auto" mih={26}>
                <Text size="xs" c="dimmed">
                  Made {dateTime(createdAt)}
                </Text>
                {simulated && <SimulatedMark />}
              </Group>
            </Stack>
          </Paper>
        ))}
      </SimpleGrid>
      <Modal title="New project" opened={creating} onClose={close}>
        <NewProject />
      </Modal>
    </Page>
  );
}

function NewProject(): ReactNode {
  const router = useRouter();
  const slugs = useProjects().map(({ slug }) => slug);
  const create = useAction(CreateProject, { inline: true });
  return (
    <ProjectForm
      label="Create project"
      action={create}
      onSubmit={async (input) => {
        const project = (await create.run({ slug: freeSlug(input.name, slugs), input }))?.project;
        if (project) router.push(projectHref(project.slug, '/project'));
      }}
    />
  );
}
