import { Box, Group, Paper, SimpleGrid, Text, ThemeIcon } from '@mantine/core';
import {
  IconArrowsJoin,
  IconChartDots,
  IconClipboardList,
  IconFlask,
  IconLayersIntersect,
  IconPhoto,
  IconScale,
  IconStack2,
  IconTrophy,
  IconUserQuestion,
  IconUsers,
  type Icon,
} from '@tabler/icons-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useHref } from '../blocks';

type Card = [title: string, text: string, icon: Icon, path: string, parameters?: Record<string, string>];

export const firstSteps: Card[] = [
  [
    'Upload algorithms’ scores',
    'A table, a matrix or embeddings. You get each ROC at once.',
    IconChartDots,
    '/upload',
  ],
  [
    'Upload people’s ratings',
    'Trials from PsychoPy, jsPsych or a spreadsheet.',
    IconUsers,
    '/upload',
    { kind: 'trials' },
  ],
  [
    'Upload photos',
    'A folder for each person, for averages, studies and experiments.',
    IconPhoto,
    '/upload',
    { kind: 'photos' },
  ],
];

export const areas: Card[] = [
  ['Do algorithms beat people?', 'Both on one plot, with a tested verdict.', IconScale, '/comparison'],
  ['Which algorithm is best?', 'Intervals, paired tests and filters.', IconTrophy, '/leaderboard'],
  ['Are they better together?', 'Fuse people with people, and with an algorithm.', IconArrowsJoin, '/fusion'],
  [
    'Which pairs should people see?',
    'Choose easy and difficult ones by a baseline’s scores.',
    IconLayersIntersect,
    '/pairs',
  ],
  [
    'How well do people match faces?',
    'Run an experiment in the browser, and analyse it.',
    IconClipboardList,
    '/experiments',
  ],
  ['Who is in the photos?', 'People, their photos and their landmarks.', IconPhoto, '/people'],
  ['What is someone’s average face?', 'Warp and blend their photos into one.', IconStack2, '/averages'],
  [
    'Are averages easier to recognise?',
    'Studies of recognition, convergence and contamination.',
    IconFlask,
    '/studies',
  ],
  ['Is any photo misfiled?', 'Find photos that seem to show someone else.', IconUserQuestion, '/misfiled'],
];

export function Cards({ cards }: { cards: Card[] }): ReactNode {
  const href = useHref();
  return (
    <SimpleGrid cols={{ base: 1, sm: 2, md: 3 }}>
      {cards.map(([title, text, Symbol, path, parameters]) => (
        <Paper
          key={title}
          component={Link}
          prefetch={false}
          href={href(path, parameters)}
          withBorder
          p="md"
          className="card-link"
        >
          <Group wrap="nowrap" align="flex-start">
            <ThemeIcon variant="light" size="lg">
              <Symbol size={20} stroke={1.6} />
            </ThemeIcon>
            <Box>
              <Text fw={600} size="sm">
                {title}
              </Text>
              <Text size="sm" c="dimmed">
                {text}
              </Text>
            </Box>
          </Group>
        </Paper>
      ))}
    </SimpleGrid>
  );
}
