import { Checkbox, Group, Stack, Switch, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { graphql, useProjectData } from '../api';
import { IfMay, useHref, usePaging, useUrlFlag } from '../blocks';
import type { PhotoFilter } from '../generated/graphql';
import { FaceGrid } from './face-grid';
import { PhotoActions } from './photo-actions';
import { PhotoTile } from './photo-tile';

const PhotoPage = graphql(`
  query PhotoPage($project: String!, $filter: PhotoFilter, $first: Int!, $offset: Int!, $overlay: Boolean!) {
    project(slug: $project) {
      photos(filter: $filter, first: $first, offset: $offset) {
        totalCount
        nodes {
          ...PhotoTile
        }
      }
    }
  }
`);

/** Photos that can be selected and acted on. Each opens in the landmark editor. */
export function PhotoGrid({ filter }: { filter: PhotoFilter }): ReactNode {
  const paging = usePaging(60, 'photos');
  const [asked, setOverlay] = useUrlFlag('landmarks');
  const isReview = filter.needsReview === true;
  const overlay = asked || isReview;
  const { nodes, totalCount } = useProjectData(PhotoPage, { filter, overlay, ...paging.variables }).photos;
  const [ids, setIds] = useState<string[]>([]);
  const chosen = nodes.filter(({ id }) => ids.includes(id));
  const href = useHref();
  if (totalCount === 0) return <Text c="dimmed">There are no photos here.</Text>;
  return (
    <Stack gap="sm">
      <Group gap="xs" mih={32}>
        <IfMay to="edit">
          <Checkbox
            mr="sm"
            label={
              chosen.length > 0
                ? `${chosen.length} selected`
                : totalCount > nodes.length
                  ? 'Select this page'
                  : 'Select all'
            }
            checked={chosen.length > 0 && chosen.length === nodes.length}
            indeterminate={chosen.length > 0 && chosen.length < nodes.length}
            onChange={() => setIds(chosen.length > 0 ? [] : nodes.map(({ id }) => id))}
          />
        </IfMay>
        {chosen.length > 0 && <PhotoActions photos={chosen} onDone={() => setIds([])} />}
        {!isReview && (
          <Switch ml="auto" label="Show landmarks" checked={overlay} onChange={() => setOverlay(!overlay)} />
        )}
      </Group>
      <FaceGrid paging={paging} totalCount={totalCount}>
        {nodes.map((photo) => (
          <PhotoTile
            key={photo.id}
            photo={photo}
            personKnown={filter.identity != null}
            href={href('/review/photo', { id: photo.id, ...(isReview && { reviewing: 'yes' }) })}
            chosen={ids.includes(photo.id)}
            onToggle={() =>
              setIds(ids.includes(photo.id) ? ids.filter((id) => id !== photo.id) : [...ids, photo.id])
            }
          />
        ))}
      </FaceGrid>
    </Stack>
  );
}
