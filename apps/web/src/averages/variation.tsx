import { percent, signed } from '@likeness/figures/numbers';
import { Button, Group, SimpleGrid, Slider, Stack, Text } from '@mantine/core';
import { useThrottledValue } from '@mantine/hooks';
import { useState, type ReactNode } from 'react';
import { graphql, useProjectData } from '../api';
import { RunState, useProject } from '../blocks';
import type { Drawing } from './average-view';
import { DownloadLink } from './download-link';
import { Portrait } from './portrait';

const AverageVariation = graphql(`
  query AverageVariation($project: String!, $id: ID!) {
    project(slug: $project) {
      average(id: $id) {
        variation {
          run {
            ...RunState
          }
          result {
            count
            shape {
              explained
            }
            texture {
              explained
            }
          }
        }
      }
    }
  }
`);

const PARTS = [
  ['shape', 'Shape'],
  ['texture', 'Texture'],
] as const;
const AT_REST: Record<'shape' | 'texture', number[]> = { shape: [0], texture: [0] };
const REDRAW_MS = 80;

export function Variation({ id, drawing }: { id: string; drawing: Drawing }): ReactNode {
  const { run, result } = useProjectData(AverageVariation, { id }).average.variation;
  const [sliders, setSliders] = useState(AT_REST);
  const { shape, texture } = useThrottledValue(sliders, REDRAW_MS);
  const { slug } = useProject();
  if (!result) return <RunState run={run} />;
  const url = `/api/projects/${slug}/runs/${run.id}/variation?shape=${shape}&texture=${texture}`;
  return (
    <Portrait size={drawing} url={url} label="The face at the sliders’ values">
      <Text size="sm" c="dimmed">
        The main ways in which {result.count} faces differ from their average: the first principal components,
        in standard deviations.
      </Text>
      <SimpleGrid cols={2} spacing="xl">
        {PARTS.map(([part, title]) => (
          <Stack key={part} gap="sm">
            {result[part].map(({ explained }, at) => (
              <div key={at}>
                <Text size="sm" mb={4}>
                  <b>
                    {title} {at + 1}
                  </b>{' '}
                  · {percent(explained, 0)} of the variance
                </Text>
                <Slider
                  thumbLabel={`${title} ${at + 1}`}
                  min={-3}
                  max={3}
                  step={0.1}
                  startPointValue={0}
                  marks={[{ value: 0 }]}
                  label={(value) => signed(value, 1)}
                  value={sliders[part][at] ?? 0}
                  onChange={(value) =>
                    setSliders({
                      ...sliders,
                      [part]: result[part].map((_, i) => (i === at ? value : (sliders[part][i] ?? 0))),
                    })
                  }
                />
              </div>
            ))}
          </Stack>
        ))}
      </SimpleGrid>
      <Group gap="xs">
        <Button variant="default" onClick={() => setSliders(AT_REST)}>
          Back to the average
        </Button>
        <DownloadLink href={url} name="variation.png">
          This image
        </DownloadLink>
      </Group>
    </Portrait>
  );
}
