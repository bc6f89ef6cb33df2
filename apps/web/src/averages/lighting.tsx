import { ScrollArea, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { graphql, useProjectData } from '../api';
import { PhotoStrip } from '../photos/photo-strip';
import type { Drawing } from './average-view';
import { DownloadLink } from './download-link';
import { Portrait } from './portrait';

const LightingPhotos = graphql(`
  query LightingPhotos($project: String!, $ids: [ID!]) {
    project(slug: $project) {
      photos(filter: { ids: $ids, usable: true }, first: 120) {
        nodes {
          id
          name
          thumbnailUrl
        }
      }
    }
  }
`);

const OFFERED = 120;

export function Lighting({ drawing }: { drawing: Drawing }): ReactNode {
  const { photoIds } = drawing;
  const ids = photoIds.filter((_, at) => at % Math.ceil(photoIds.length / OFFERED) === 0);
  const photos = useProjectData(LightingPhotos, { ids }).photos.nodes;
  const [picked, pick] = useState<string>();
  const photo = photos.find(({ id }) => id === picked) ?? photos.at(0);
  if (!photo) return null;
  const url = `${drawing.relitUrl}&photo=${photo.id}`;
  return (
    <Portrait size={drawing} url={url} label={`The average in the light of ${photo.name}`}>
      <Text size="sm" c="dimmed">
        An average is evenly lit. Pick a photo to put its lighting back on, as in figure 13 of Jenkins and
        Burton.{ids.length < photoIds.length && ` These are ${ids.length} of its ${photoIds.length} photos.`}
      </Text>
      <ScrollArea.Autosize mah={270} type="auto" styles={{ content: { padding: 4 } }}>
        <PhotoStrip photos={photos} chosen={[photo.id]} onPick={pick} />
      </ScrollArea.Autosize>
      <DownloadLink href={`${url}&download`}>This image</DownloadLink>
    </Portrait>
  );
}
