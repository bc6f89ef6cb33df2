'use client';

import { Alert, Anchor, Button, Group, Select, Stack, Switch } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { graphql, notifyProblem, request, useAction, useProjectData, type Problem } from '../api';
import {
  IfMay,
  Page,
  ProjectLink,
  useHref,
  useLeaveWarning,
  useMay,
  useProject,
  useUrlFlag,
  useUrlState,
} from '../blocks';
import { UpdatePhotos } from '../photos/mutations';
import { PhotoBadges } from '../photos/photo-tile';
import '../photos/photos.css';
import { FaceChoice, Keys, Panel, PhotoAttributes, Versions, type EditedPhoto } from './editor-panels';
import { LandmarkCanvas } from './landmark-canvas';
import type { Point, Shape } from './shape';
import { useEditing } from './use-editing';

const PhotoToEdit = graphql(`
  query PhotoToEdit($project: String!, $id: ID!, $among: PhotoFilter) {
    project(slug: $project) {
      photo(id: $id) {
        id
        name
        width
        height
        imageUrl
        originalUrl
        excluded
        approved
        reviewReasons
        attributes {
          name
          value
        }
        identity {
          id
          name
          average {
            drawing {
              thumbnailUrl
            }
            update {
              status
            }
          }
        }
        landmarks {
          version
          points
          scheme {
            name
            curves
            features {
              name
              points
            }
          }
        }
        landmarkVersions {
          version
          source
          createdAt
        }
        faces {
          ...FaceShape
        }
        next: neighbour(filter: $among) {
          id
        }
        previous: neighbour(filter: $among, before: true) {
          id
        }
      }
    }
  }
`);

const PlacedTemplate = graphql(`
  query PlacedTemplate($project: String!, $id: ID!, $clicks: [[Float!]!]!) {
    project(slug: $project) {
      photo(id: $id) {
        placedTemplate(clicks: $clicks) {
          ...FaceShape
        }
      }
    }
  }
`);

const SaveLandmarks = graphql(`
  mutation SaveLandmarks($project: String!, $photo: ID!, $points: [[Float!]!]!, $scheme: String) {
    landmarksSave(project: $project, photo: $photo, points: $points, scheme: $scheme) {
      errors {
        field
        message
        remedy
      }
    }
  }
`);

const CLICKS = ['one eye', 'the other eye', 'the mouth'];
const WHOLE_FACE = 'whole face';

function Editor({ photo, reviewing }: { photo: EditedPhoto; reviewing: boolean }): ReactNode {
  const { id, identity } = photo;
  const editing = useEditing(photo.landmarks ?? null);
  const { shape, chosen, isChanged } = editing;
  const mayEdit = useMay('edit');
  const [clicks, setClicks] = useState<Point[] | null>(shape || !mayEdit ? null : []);
  // Raised to make the canvas frame the face anew.
  const [framing, setFraming] = useState(0);
  const [saving, update] = [useAction(SaveLandmarks), useAction(UpdatePhotos)];
  const [router, href, { slug }] = [useRouter(), useHref(), useProject()];
  const features = shape
    ? [...shape.scheme.features, { name: WHOLE_FACE, points: [...shape.points.keys()] }]
    : [];

  async function save(): Promise<boolean> {
    if (!shape || !isChanged) return true;
    if (saving.pending) return false;
    const saved = await saving.run({ photo: id, points: shape.points, scheme: shape.scheme.name });
    if (saved) editing.forget();
    return saved !== null;
  }

  async function goTo(other: { id: string } | null | undefined, { approve = false } = {}): Promise<void> {
    if (!(await save()) || (approve && !(await update.run({ ids: [id], input: { approved: true } })))) return;
    if (other) router.push(href('/review/photo', { id: other.id, ...(reviewing && { reviewing: 'yes' }) }));
    else if (approve) router.push(href('/review'));
  }

  function startFrom(face: Shape): void {
    editing.change(face);
    editing.choose([]);
    setClicks(null);
    setFraming(framing + 1);
  }

  async function place(point: Point): Promise<void> {
    const all = [...(clicks ?? []), point];
    setClicks(all.length < CLICKS.length ? all : []);
    if (all.length < CLICKS.length) return;
    const answer = await request(PlacedTemplate, { project: slug, id, clicks: all }).catch(
      (problem: Problem) => void notifyProblem(problem),
    );
    if (answer?.project) startFrom(answer.project.photo.placedTemplate);
  }

  function grab(point: number, wholeFeature: boolean): number[] {
    const feature = wholeFeature ? features.find(({ points }) => points.includes(point))?.points : undefined;
    const points = feature ?? (chosen.includes(point) ? chosen : [point]);
    editing.choose(points);
    return points;
  }

  useHotkeys([
    ['mod+s', save],
    ['n', () => goTo(photo.next)],
    ['p', () => goTo(photo.previous)],
  ]);
  useLeaveWarning(isChanged);

  return (
    <Page
      title={photo.name}
      description={
        identity && (
          <ProjectLink to="/people/person" with={{ id: identity.id }}>
            All photos of {identity.name}
          </ProjectLink>
        )
      }
      actions={
        <>
          <Button variant="default" disabled={!photo.previous} onClick={() => goTo(photo.previous)}>
            Previous
          </Button>
          <Button variant="default" disabled={!photo.next} onClick={() => goTo(photo.next)}>
            Next
          </Button>
          {reviewing && (
            <IfMay to="edit">
              <Button variant="default" onClick={() => goTo(photo.next, { approve: true })}>
                Approve and go on
              </Button>
            </IfMay>
          )}
          <IfMay to="edit">
            <Button disabled={!isChanged} loading={saving.pending} onClick={save}>
              Save
            </Button>
          </IfMay>
        </>
      }
    >
      <Group align="flex-start" gap="lg">
        <Stack flex="1 1 28rem" gap="xs" miw={0}>
          {clicks && (
            <Alert color="gray" py="xs">
              Click the centre of {CLICKS[clicks.length]} to place a template ({clicks.length + 1} of 3).
            </Alert>
          )}
          <LandmarkCanvas
            key={framing}
            picture={{ url: photo.imageUrl ?? '', width: photo.width, height: photo.height }}
            shape={shape}
            chosen={chosen}
            clicks={clicks}
            onClick={place}
            onGrab={grab}
            onMove={mayEdit ? editing.change : () => undefined}
          />
          <IfMay to="edit">
            <Keys />
          </IfMay>
        </Stack>
        <Stack w={270}>
          <IfMay to="edit">
            <Group gap="xs" grow>
              <Button variant="default" size="xs" disabled={!isChanged} onClick={editing.undo}>
                Undo
              </Button>
              <Button variant="default" size="xs" disabled={!editing.canRedo} onClick={editing.redo}>
                Redo
              </Button>
            </Group>
            <Button variant="default" size="xs" onClick={() => setClicks(clicks ? null : [])}>
              {clicks ? 'Stop placing' : 'Place a template with three clicks'}
            </Button>
            <Select
              size="xs"
              label="Move a feature"
              placeholder={chosen.length === 1 ? `Point ${chosen[0]}` : 'Single points'}
              data={features.map(({ name }) => name)}
              value={features.find(({ points }) => String(points) === String(chosen))?.name ?? null}
              onChange={(name) => {
                editing.choose(features.find((feature) => feature.name === name)?.points ?? []);
                // Or else the arrows would go on working the list.
                (document.activeElement as HTMLElement).blur();
              }}
            />
            <Switch
              label="Exclude this photo"
              checked={photo.excluded}
              onChange={() => update.run({ ids: [id], input: { excluded: !photo.excluded } })}
            />
          </IfMay>
          {photo.reviewReasons.length > 0 && <PhotoBadges {...photo} />}
          <IfMay to="edit">
            <FaceChoice photo={photo} onPick={startFrom} />
          </IfMay>
          {identity?.average?.drawing && (
            <Panel title={identity.average.update ? 'Their average (updating)' : 'Their average'}>
              <img
                src={identity.average.drawing.thumbnailUrl}
                width={140}
                style={{ borderRadius: 6 }}
                alt={`The average of ${identity.name}`}
              />
            </Panel>
          )}
          <Versions photo={photo} onRestored={editing.forget} />
          <IfMay to="edit" otherwise="disable">
            <PhotoAttributes photo={photo} />
          </IfMay>
          {photo.originalUrl && (
            <Anchor href={photo.originalUrl} download size="sm">
              Download the original ({photo.width} × {photo.height})
            </Anchor>
          )}
        </Stack>
      </Group>
    </Page>
  );
}

export function EditorPage(): ReactNode {
  const [[id], [reviewing]] = [useUrlState('id', ''), useUrlFlag('reviewing')];
  const { photo } = useProjectData(PhotoToEdit, { id, among: reviewing ? { needsReview: true } : null });
  return <Editor key={photo.id} photo={photo} reviewing={reviewing} />;
}
