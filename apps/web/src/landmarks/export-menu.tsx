import { Button, Menu } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useProject } from '../blocks';

/** All the project's landmarks, or one person's. */
export function LandmarkExportMenu({ identity }: { identity?: string }): ReactNode {
  const { slug } = useProject();
  const url = (format: string): string =>
    `/api/projects/${slug}/landmarks/${format}${identity ? `?identity=${identity}` : ''}`;
  return (
    <Menu>
      <Menu.Target>
        <Button variant="default" leftSection={<IconDownload size={16} />}>
          Landmarks
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Item component="a" download href={url('tem')}>
          WebMorph (.tem)
        </Menu.Item>
        <Menu.Item component="a" download href={url('pts')}>
          iBUG (.pts)
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
