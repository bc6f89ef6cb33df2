import { Alert, Group, Paper, SegmentedControl, Stack, Switch, Tabs, Text } from '@mantine/core';
import { Suspense, type ReactNode } from 'react';
import { graphql } from '../api';
import { Loading, RunState, useUrlChoice, useUrlFlag } from '../blocks';
import type { AverageViewFragment } from '../generated/graphql';
import { ShapeLines } from '../landmarks/shape';
import { DownloadLink } from './download-link';
import { Lighting } from './lighting';
import { Portrait } from './portrait';
import { Settling } from './settling';
import { Variation } from './variation';

graphql(`
  fragment AverageView on Average {
    id
    usablePhotoCount
    upToDate
    update {
      ...RunState
    }
    drawing {
      width
      height
      photoCount
      photoIds
      imageUrl
      maskedUrl
      textureUrl
      relitUrl
      zipUrl
      shape {
        ...FaceShape
      }
    }
  }
`);

export type Drawing = NonNullable<AverageViewFragment['drawing']>;

const TABS = { image: 'Average', settling: 'Settling', variation: 'Variation', lighting: 'Lighting' };
const IMAGES = {
  full: {
    label: 'Full frame',
    note: 'The average texture in the average shape. Hair and background blur, since no landmarks hold them.',
  },
  masked: { label: 'Masked', note: 'The finished average inside the outline of its landmarks.' },
  texture: {
    label: 'Texture',
    note: 'Shape-free: every photo warped to the project’s template shape, then averaged.',
  },
};

function Images({ drawing, name }: { drawing: Drawing; name: string }): ReactNode {
  const [shown, show] = useUrlChoice('image', ['full', 'masked', 'texture']);
  const [asked, setShape] = useUrlFlag('shape');
  const url = { full: drawing.imageUrl, masked: drawing.maskedUrl, texture: drawing.textureUrl }[shown];
  const withShape = asked && shown !== 'texture';
  return (
    <Portrait
      size={drawing}
      url={url}
      label={`The average of ${name}`}
      overlay={withShape && <ShapeLines {...drawing.shape} />}
    >
      <SegmentedControl
        w="fit-content"
        aria-label="Image"
        value={shown}
        onChange={show}
        data={Object.entries(IMAGES).map(([value, { label }]) => ({ value, label }))}
      />
      <Text size="sm" c="dimmed">
        {IMAGES[shown].note}
      </Text>
      <Switch
        label="Show the average shape"
        checked={withShape}
        disabled={shown === 'texture'}
        onChange={() => setShape(!asked)}
      />
      <Group gap="xs">
        <DownloadLink href={`${url}&download`}>This image</DownloadLink>
        <DownloadLink href={drawing.zipUrl}>All, with landmarks and photo list</DownloadLink>
      </Group>
    </Portrait>
  );
}

export function AverageView({ average, name }: { average: AverageViewFragment; name: string }): ReactNode {
  const [tab, setTab] = useUrlChoice('view', ['image', 'settling', 'variation', 'lighting']);
  const { id, drawing, upToDate, usablePhotoCount } = average;
  const leftOut = upToDate && drawing ? usablePhotoCount - drawing.photoCount : 0;
  return (
    <Stack>
      <RunState run={average.update} />
      {leftOut > 0 && (
        <Alert color="yellow" py="xs">
          Left out: {leftOut} of the photos, as copies of another or for having landmarks other than{' '}
          {drawing?.shape.scheme.name}.
        </Alert>
      )}
      {drawing && (
        <Paper withBorder p="md" pt="xs">
          <Tabs value={tab} onChange={setTab}>
            <Tabs.List>
              {Object.entries(TABS).map(([value, label]) => (
                <Tabs.Tab key={value} value={value}>
                  {label}
                </Tabs.Tab>
              ))}
            </Tabs.List>
            <Tabs.Panel value={tab} pt="md" mih={drawing.height}>
              <Suspense fallback={<Loading />}>
                {tab === 'image' && <Images drawing={drawing} name={name} />}
                {tab === 'settling' && <Settling id={id} drawing={drawing} />}
                {tab === 'variation' && <Variation id={id} drawing={drawing} />}
                {tab === 'lighting' && <Lighting drawing={drawing} />}
              </Suspense>
            </Tabs.Panel>
          </Tabs>
        </Paper>
      )}
    </Stack>
  );
}

export function AverageMethod(): ReactNode {
  return (
    <>
      <p>
        As in Jenkins and Burton, each photo is warped to one template shape, triangle by triangle. The mean
        of each pixel is the average texture, and the mean of each landmark, after Procrustes alignment, is
        the average shape. The finished image is that texture warped to that shape.
      </p>
      <p>
        Excluded photos and those with mirrored landmarks are left out, copies count once, and landmark
        schemes are never mixed. In a group, each person’s average counts equally. A photo is warped once, so
        a change redoes only that photo.
      </p>
    </>
  );
}
