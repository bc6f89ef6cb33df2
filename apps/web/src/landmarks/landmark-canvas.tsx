import { ActionIcon, Box, Button, Group } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import { IconZoomIn, IconZoomOut } from '@tabler/icons-react';
import { useRef, useState, type PointerEvent, type ReactNode } from 'react';
import { boxOf, PhotoImage, ShapeLines, type Point, type Shape } from './shape';
import { pointUnder, useView, viewAround, zoomed } from './use-view';

const ZOOM_STEP = 1.4;
/** As shares of the view's side. */
const [POINT_RADIUS, REACH] = [0.0065, 0.025];

export function moved(shape: Shape, chosen: number[], [dx, dy]: Point): Shape {
  return {
    ...shape,
    points: shape.points.map(([x, y], i) => (chosen.includes(i) ? [x + dx, y + dy] : [x, y])),
  };
}

interface CanvasProps {
  picture: { url: string; width: number; height: number };
  shape: Shape | null;
  chosen: number[];
  /** While a template is being placed, the clicks so far. */
  clicks: Point[] | null;
  onClick(point: Point): void;
  /** Gives the points that are to move with the one that was grabbed. */
  onGrab(point: number, wholeFeature: boolean): number[];
  onMove(shape: Shape): void;
}

export function LandmarkCanvas({
  picture,
  shape,
  chosen,
  clicks,
  onClick,
  onGrab,
  onMove,
}: CanvasProps): ReactNode {
  const canvas = useRef<SVGSVGElement>(null);
  const whole = viewAround({ x: 0, y: 0, ...picture }, 1.02);
  const face = shape ? viewAround(boxOf(shape.points), 1.5) : whole;
  const [view, setView] = useView(canvas, face);
  // With no points, it is the view that is dragged.
  const [drag, setDrag] = useState<{ from: Point; points: number[]; by?: Point } | null>(null);
  const shown = shape && drag?.by ? moved(shape, drag.points, drag.by) : shape;
  const zoom = (factor: number) => (): void => setView(zoomed(view, factor));
  useHotkeys([
    ['z', zoom(ZOOM_STEP)],
    ['x', zoom(1 / ZOOM_STEP)],
  ]);

  function press(event: PointerEvent<SVGSVGElement>): void {
    if (event.button !== 0) return;
    const from = pointUnder(event.currentTarget, event);
    if (clicks) return onClick(from);
    const distances = shape?.points.map(([x, y]) => Math.hypot(x - from[0], y - from[1])) ?? [];
    const nearest = Math.min(...distances);
    event.currentTarget.setPointerCapture(event.pointerId);
    setDrag({
      from,
      points: nearest < REACH * view.side ? onGrab(distances.indexOf(nearest), event.shiftKey) : [],
    });
  }

  function follow(event: PointerEvent<SVGSVGElement>): void {
    if (!drag) return;
    const by = pointUnder(event.currentTarget, event).map((value, axis) => value - drag.from[axis]);
    if (drag.points.length > 0) setDrag({ ...drag, by });
    else setView({ ...view, x: view.x - by[0], y: view.y - by[1] });
  }

  function release(): void {
    if (shown && drag?.by?.some(Boolean)) onMove(shown);
    setDrag(null);
  }

  return (
    <Box pos="relative">
      <svg
        ref={canvas}
        className="landmark-canvas"
        data-placing={clicks !== null}
        viewBox={`${view.x} ${view.y} ${view.side} ${view.side}`}
        role="img"
        aria-label="The photo and its landmarks"
        onPointerDown={press}
        onPointerMove={follow}
        onPointerUp={release}
        onPointerCancel={() => setDrag(null)}
      >
        <PhotoImage {...picture} />
        {!clicks && shown && <ShapeLines {...shown} />}
        {(clicks ?? shown?.points)?.map(([x, y], i) => {
          const isChosen = clicks !== null || chosen.includes(i);
          return (
            <circle
              key={i}
              className="landmark-point"
              data-chosen={isChosen}
              cx={x}
              cy={y}
              r={view.side * POINT_RADIUS * (isChosen ? 1.4 : 1)}
            />
          );
        })}
      </svg>
      <Group pos="absolute" top={8} right={8} gap={4}>
        <Button variant="default" size="xs" onClick={() => setView(face)}>
          Face
        </Button>
        <Button variant="default" size="xs" onClick={() => setView(whole)}>
          Whole photo
        </Button>
        <ActionIcon variant="default" size={30} aria-label="Zoom in" onClick={zoom(ZOOM_STEP)}>
          <IconZoomIn size={16} />
        </ActionIcon>
        <ActionIcon variant="default" size={30} aria-label="Zoom out" onClick={zoom(1 / ZOOM_STEP)}>
          <IconZoomOut size={16} />
        </ActionIcon>
      </Group>
    </Box>
  );
}
