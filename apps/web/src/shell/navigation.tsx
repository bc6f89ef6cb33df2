import { Box, NavLink, Stack, Text } from '@mantine/core';
import {
  IconActivity,
  IconArrowsJoin,
  IconStack2,
  IconChartDots,
  IconClipboardList,
  IconCode,
  IconDropletHalf2,
  IconFaceId,
  IconFlask,
  IconHistory,
  IconHome,
  IconLayersIntersect,
  IconPhoto,
  IconScale,
  IconSettings,
  IconTrophy,
  IconUpload,
  IconUserQuestion,
  IconUsers,
  IconUserShield,
  type Icon,
} from '@tabler/icons-react';
import Link from 'next/link';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { useHref, useMay } from '../blocks';

const groups: { heading?: string; links: [path: string, label: string, icon: Icon][] }[] = [
  {
    links: [
      ['/project', 'Overview', IconHome],
      ['/upload', 'Upload', IconUpload],
    ],
  },
  {
    heading: 'Results',
    links: [
      ['/comparison', 'People and algorithms', IconScale],
      ['/leaderboard', 'Leaderboard', IconTrophy],
      ['/algorithm', 'Algorithms', IconChartDots],
      ['/fusion', 'Fusion', IconArrowsJoin],
    ],
  },
  {
    heading: 'Testing people',
    links: [
      ['/pairs', 'Pairs', IconLayersIntersect],
      ['/experiments', 'Experiments', IconClipboardList],
      ['/participants', 'Participants', IconUsers],
    ],
  },
  {
    heading: 'Faces',
    links: [
      ['/people', 'People and photos', IconPhoto],
      ['/review', 'Landmark review', IconFaceId],
      ['/averages', 'Averages', IconStack2],
      ['/studies', 'Studies', IconFlask],
      ['/contamination', 'Contamination tests', IconDropletHalf2],
      ['/misfiled', 'Misfiled photos', IconUserQuestion],
    ],
  },
  {
    heading: 'Project',
    links: [
      ['/runs', 'Runs', IconActivity],
      ['/members', 'Members', IconUserShield],
      ['/activity', 'Activity', IconHistory],
      ['/explorer', 'Query explorer', IconCode],
      ['/settings', 'Settings', IconSettings],
    ],
  },
];

export function Navigation({ onChoose }: { onChoose(): void }): ReactNode {
  const current = `/${usePathname().split('/')[1]}`;
  const href = useHref();
  const mayEdit = useMay('edit');
  return (
    <Stack gap={10}>
      {groups.map(({ heading, links }) => (
        <Box key={heading ?? ''} role="group" aria-label={heading}>
          {heading && (
            <Text size="xs" fw={600} c="dimmed" px={10} pb={2} aria-hidden>
              {heading}
            </Text>
          )}
          {links
            .filter(([path]) => mayEdit || path !== '/upload')
            .map(([path, label, Symbol]) => (
              <NavLink
                key={path}
                component={Link}
                prefetch={false}
                href={href(path)}
                label={label}
                leftSection={<Symbol size={17} stroke={1.6} />}
                aria-current={path === current ? 'page' : undefined}
                className="navigation-link"
                onClick={onChoose}
              />
            ))}
        </Box>
      ))}
    </Stack>
  );
}
