import { dateTime } from '@likeness/figures/numbers';
import { Badge, Button, Group, Kbd, Stack, Text, UnstyledButton } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { graphql, useAction } from '../api';
import { IfMay } from '../blocks';
import type { AttributeInput, PhotoToEditQuery } from '../generated/graphql';
import { AttributeInputs } from '../photos/attribute-inputs';
import { UpdatePhotos } from '../photos/mutations';
import { boxOf, PhotoImage, type Shape } from './shape';
import { viewAround } from './use-view';

export type EditedPhoto = NonNullable<PhotoToEditQuery['project']>['photo'];

const RestoreLandmarks = graphql(`
  mutation RestoreLandmarks($project: String!, $photo: ID!, $version: Int!) {
    landmarksRestore(project: $project, photo: $photo, version: $version) {
      errors {
        field
        message
        remedy
      }
    }
  }
`);

const SOURCES = { DETECTED: 'Detected', IMPORTED: 'Imported', MANUAL: 'Edited' };

export function Panel({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Stack gap={6}>
      <Text component="h2" size="sm" fw={600}>
        {title}
      </Text>
      {children}
    </Stack>
  );
}

export function FaceChoice({ photo, onPick }: { photo: EditedPhoto; onPick(face: Shape): void }): ReactNode {
  if (photo.faces.length < 2) return null;
  return (
    <Panel title="Choose another face">
      <Group gap={6}>
        {photo.faces.map((face, at) => {
          const { x, y, side } = viewAround(boxOf(face.points), 1.4);
          return (
            <UnstyledButton
              key={at}
              w={64}
              bdrs="sm"
              aria-label={`Face ${at + 1}`}
              onClick={() => onPick(face)}
            >
              <svg className="face-frame" viewBox={`${x} ${y} ${side} ${side}`} aria-hidden>
                <PhotoImage {...photo} url={photo.imageUrl ?? ''} />
              </svg>
            </UnstyledButton>
          );
        })}
      </Group>
    </Panel>
  );
}

export function Versions({ photo, onRestored }: { photo: EditedPhoto; onRestored(): void }): ReactNode {
  const restore = useAction(RestoreLandmarks, { done: 'Restored.' });
  if (!photo.landmarks) return null;
  return (
    <Panel title="Versions">
      {photo.landmarkVersions.map(({ version, source, createdAt }) => (
        <Group key={version} justify="space-between" wrap="nowrap" gap={4}>
          <Text size="xs">
            {version}. {SOURCES[source]}, {dateTime(createdAt)}
          </Text>
          {version === photo.landmarks?.version ? (
            <Badge size="sm" color="teal" flex="none">
              In use
            </Badge>
          ) : (
            <IfMay to="edit">
              <Button
                size="compact-xs"
                flex="none"
                variant="default"
                aria-label={`Restore version ${version}`}
                onClick={async () => (await restore.run({ photo: photo.id, version })) && onRestored()}
              >
                Restore
              </Button>
            </IfMay>
          )}
        </Group>
      ))}
    </Panel>
  );
}

export function PhotoAttributes({ photo }: { photo: EditedPhoto }): ReactNode {
  const [attributes, setAttributes] = useState<AttributeInput[] | null>(null);
  const update = useAction(UpdatePhotos, { done: 'Saved.' });
  return (
    <Panel title="Attributes">
      <AttributeInputs value={attributes ?? photo.attributes} onChange={setAttributes} />
      {attributes && (
        <Button
          size="xs"
          onClick={async () =>
            (await update.run({ ids: [photo.id], input: { attributes } })) && setAttributes(null)
          }
        >
          Save attributes
        </Button>
      )}
    </Panel>
  );
}

export function Keys(): ReactNode {
  return (
    <Text size="xs" c="dimmed" lh={2}>
      Drag a point, or with <Kbd size="xs">Shift</Kbd> its feature. Drag the photo to pan; scroll, or press{' '}
      <Kbd size="xs">Z</Kbd> <Kbd size="xs">X</Kbd>, to zoom. <Kbd size="xs">,</Kbd> <Kbd size="xs">.</Kbd>{' '}
      pick a point, and arrows nudge it a pixel (<Kbd size="xs">Shift</Kbd> five, <Kbd size="xs">Alt</Kbd> a
      fifth). <Kbd size="xs">Ctrl Z</Kbd> undoes, <Kbd size="xs">Ctrl S</Kbd> saves, and{' '}
      <Kbd size="xs">N</Kbd> <Kbd size="xs">P</Kbd> save and go to the next or previous photo.
    </Text>
  );
}
