import { decimal } from '@likeness/figures/numbers';
import { Button, Group, Slider, Text, UnstyledButton } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { graphql, useProjectData } from '../api';
import { RunState, useProject, useUrlNumber } from '../blocks';
import type { Drawing } from './average-view';
import { Portrait } from './portrait';

const AverageSettling = graphql(`
  query AverageSettling($project: String!, $id: ID!, $seed: Int!) {
    project(slug: $project) {
      average(id: $id) {
        settling(seed: $seed) {
          run {
            ...RunState
          }
          result {
            steps {
              count
              difference
            }
          }
        }
      }
    }
  }
`);

const MILESTONES = [1, 2, 4, 8, 16, 32];

export function Settling({ id, drawing }: { id: string; drawing: Drawing }): ReactNode {
  const [seed, setSeed] = useUrlNumber('order', 1);
  const { run, result } = useProjectData(AverageSettling, { id, seed }).average.settling;
  const [asked, setStep] = useState(0);
  const { slug } = useProject();
  if (!result) return <RunState run={run} />;
  const { steps } = result;
  const step = Math.min(asked, steps.length - 1);
  const urlOf = (count: number): string => `/api/projects/${slug}/runs/${run.id}/files/${count}.webp`;
  const { count, difference } = steps[step];
  const all = steps[steps.length - 1].count;
  return (
    <Portrait size={drawing} url={urlOf(count)} label={`The average of the first ${count}`}>
      <Text className="numbers">
        With <b>{count}</b> of {all}, the face is <b>{decimal(difference, 1)}</b> grey levels from the final
        average.
      </Text>
      <Slider
        thumbLabel="Photos in the average"
        max={steps.length - 1}
        value={step}
        onChange={setStep}
        label={null}
        disabled={all === 1}
      />
      <Group gap="xs">
        {MILESTONES.filter((each) => each <= all).map((each) => (
          <UnstyledButton key={each} w={88} ta="center" fz="xs" bdrs="sm" onClick={() => setStep(each - 1)}>
            <img
              className="face-frame"
              style={{ aspectRatio: drawing.width / drawing.height }}
              src={urlOf(each)}
              alt="Average of"
            />
            {each}
          </UnstyledButton>
        ))}
      </Group>
      <Text size="sm" c="dimmed">
        Light, pose and expression cancel out as photos are added in a random order, and what belongs to the
        face stays. The difference is the root mean square over the face.
      </Text>
      <Button variant="default" w="fit-content" onClick={() => setSeed(seed + 1)}>
        Another order
      </Button>
    </Portrait>
  );
}
