'use client';

import { Tabs } from '@mantine/core';
import { Suspense, type ComponentType, type ReactNode } from 'react';
import { IfMay, Loading, Page, useUrlChoice } from '../blocks';
import { PhotosUpload } from '../photos/photos-upload';
import { ScoresUpload } from '../scores/upload/scores-upload';
import { TrialsUpload } from '../trials/trials-upload';

const tabs: { kind: string; label: string; Panel: ComponentType }[] = [
  { kind: 'scores', label: 'Scores', Panel: ScoresUpload },
  { kind: 'trials', label: 'Trials', Panel: TrialsUpload },
  { kind: 'photos', label: 'Photos', Panel: PhotosUpload },
];

export function UploadPage(): ReactNode {
  const [current, choose] = useUrlChoice(
    'kind',
    tabs.map(({ kind }) => kind),
  );
  return (
    <Page
      title="Upload"
      description="Bring files as they are. An import is all or nothing, and you see how a table will be read before it is added."
    >
      <IfMay to="edit" otherwise="explain">
        <Tabs value={current} onChange={choose}>
          <Tabs.List>
            {tabs.map(({ kind, label }) => (
              <Tabs.Tab key={kind} value={kind}>
                {label}
              </Tabs.Tab>
            ))}
          </Tabs.List>
          {tabs.map(({ kind, Panel }) => (
            <Tabs.Panel key={kind} value={kind} pt="lg">
              <Suspense fallback={<Loading />}>{kind === current && <Panel />}</Suspense>
            </Tabs.Panel>
          ))}
        </Tabs>
      </IfMay>
    </Page>
  );
}
