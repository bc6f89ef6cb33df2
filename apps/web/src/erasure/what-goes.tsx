import { counted } from '@likeness/figures/numbers';
import { Alert, List, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { graphql } from '../api';
import type { WhatGoesFragment } from '../generated/graphql';

graphql(`
  fragment WhatGoes on ErasurePreview {
    names
    photos
    copies
    averages
    scoreSets {
      label
      scores
      of
    }
    pairs
    trials
    results
    returnedScores
    uploads
    imports
    logEntries
    staying
  }
`);

const MOST_LISTED = 8;

function lossesOf(preview: WhatGoesFragment): string[] {
  const { names, copies, scoreSets } = preview;
  const line = (count: number, noun: string, rest: string): string[] =>
    count > 0 ? [counted(count, noun) + rest] : [];
  return [
    `Their name and attributes (${names.join(', ')})`,
    ...line(preview.photos, 'photo', ', with landmarks and every image made from them'),
    ...copies.map((name) => `Among those, ${name}: a copy that is filed under someone else`),
    ...line(preview.averages, 'average', '. Shared ones are drawn again without them'),
    ...scoreSets.map(
      ({ label, scores, of }) => `${scores.toLocaleString('en')} of the ${counted(of, 'score')} of ${label}`,
    ),
    ...line(preview.pairs, 'pair', ' in pair sets and experiments'),
    ...line(preview.trials, 'trial', preview.pairs > 0 ? ' on those pairs' : ''),
    ...line(preview.results, 'result', ', marked as removed until run again'),
    ...line(preview.returnedScores, 'score file', ' from an outside matcher'),
    ...line(preview.uploads, 'upload', ' not yet imported, since any may hold them'),
    ...line(preview.imports, 'import', ' in progress'),
    ...line(preview.logEntries, 'mention', ' in the activity log'),
  ];
}

export function WhatGoes({ preview }: { preview: WhatGoesFragment }): ReactNode {
  const { staying } = preview;
  return (
    <>
      <Text size="sm" fw={600}>
        This goes for good:
      </Text>
      <List size="sm" spacing={4}>
        {lossesOf(preview).map((loss) => (
          <List.Item key={loss}>{loss}</List.Item>
        ))}
      </List>
      {staying.length > 0 && (
        <Alert color="yellow" title="This stays, for you to check">
          <List size="sm">
            {staying.slice(0, MOST_LISTED).map((item, place) => (
              <List.Item key={place}>{item}</List.Item>
            ))}
            {staying.length > MOST_LISTED && <List.Item>And {staying.length - MOST_LISTED} more.</List.Item>}
          </List>
        </Alert>
      )}
      <Text size="sm" c="dimmed">
        Earlier backups, downloads and your own original files are not touched.
      </Text>
    </>
  );
}
