import { Button, Menu } from '@mantine/core';
import { IconCheck, IconSelector } from '@tabler/icons-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { projectHref, useProject } from '../blocks';

export function ProjectSwitcher({ projects }: { projects: { slug: string; name: string }[] }): ReactNode {
  const current = useProject();
  return (
    <Menu position="bottom-start" shadow="md" width={300}>
      <Menu.Target>
        <Button
          variant="default"
          size="compact-md"
          h={34}
          fz="sm"
          maw={380}
          rightSection={<IconSelector size={16} />}
          aria-label={`Project: ${current.name}`}
        >
          {current.name}
        </Button>
      </Menu.Target>
      <Menu.Dropdown mah="70dvh" className="scrolls">
        {projects.map(({ slug, name }) => (
          <Menu.Item
            key={slug}
            component={Link}
            prefetch={false}
            href={projectHref(slug, '/project')}
            rightSection={slug === current.slug && <IconCheck size={16} />}
          >
            {name}
          </Menu.Item>
        ))}
        <Menu.Divider />
        <Menu.Item component={Link} prefetch={false} href="/">
          All projects
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
