import { significant, smallPercent } from '@likeness/figures/numbers';
import { detFigure, distributionFigure, rocFigure } from '@likeness/figures/plots';
import { Box, Group, Paper, SegmentedControl, SimpleGrid, Slider, Text } from '@mantine/core';
import { minIndex } from 'd3-array';
import { useDeferredValue, useMemo, useState, type ReactNode } from 'react';
import { Figure, useUrlChoice, useUrlState } from '../blocks';
import type { Roc } from './algorithm-results';
import { ratePercent } from './numbers';

const axes = [
  { value: 'log', label: 'Log axis' },
  { value: 'linear', label: 'Linear axis' },
];

/** The ROC, the DET curve and both distributions, with one threshold marked on all three. */
export function ThresholdFigures({ name, roc }: { name: string; roc: Roc }): ReactNode {
  const [axis, setAxis] = useUrlChoice('axis', ['log', 'linear']);
  const [asked, setAsked] = useUrlState('threshold');
  const [dragged, setDragged] = useState<number | null>(null);
  const points = roc.points.filter(({ threshold }) => threshold != null);
  // At first, where the two error rates are equal.
  const index =
    dragged ??
    minIndex(points, ({ threshold, far, verificationRate }) =>
      Math.abs(asked === null ? far + verificationRate - 1 : Number(threshold) - Number(asked)),
    );
  const point = points.at(index);
  const marked = useDeferredValue(point);
  const [curve, det, distributions] = useMemo(() => {
    const curves = [{ ...roc, name }];
    const direction = roc.direction === 'DISTANCE' ? 'distance' : 'similarity';
    return [
      rocFigure(curves, { axis, marked }),
      detFigure(curves, { marked }),
      distributionFigure(roc.histogram, { name, direction, threshold: marked?.threshold }),
    ];
  }, [axis, marked, name, roc]);

  function settle(at: number): void {
    setAsked(String(points[at].threshold));
    setDragged(null);
  }

  return (
    <>
      <SimpleGrid cols={{ base: 1, md: 2 }}>
        <Figure figure={curve} />
        <Figure figure={det} />
      </SimpleGrid>
      {point && (
        <Paper withBorder p="md">
          <Group align="center" gap="xl">
            <Box flex="1 1 20rem">
              <Text size="sm" mb={8} className="numbers">
                At a threshold of <b>{significant(point.threshold, 5)}</b>, it accepts{' '}
                <b>{ratePercent(point.verificationRate)}</b> of match pairs and{' '}
                <b>{smallPercent(point.far)}</b> of non-match pairs.
              </Text>
              <Slider
                thumbLabel="Threshold, from strict to lenient"
                label={null}
                max={points.length - 1}
                value={index}
                onChange={setDragged}
                onChangeEnd={settle}
              />
            </Box>
            <SegmentedControl
              size="xs"
              aria-label="The ROC’s false accept axis"
              data={axes}
              value={axis}
              onChange={setAxis}
            />
          </Group>
        </Paper>
      )}
      <Figure figure={distributions} />
    </>
  );
}
