import type { ReactNode } from 'react';
import { graphql } from '../api';
import type { FaceShapeFragment } from '../generated/graphql';

graphql(`
  fragment FaceShape on Shape {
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
`);

export type Shape = FaceShapeFragment;
export type Point = Shape['points'][number];

interface Picture {
  url: string;
  width: number;
  height: number;
}

/** For use in an SVG whose units are the photo's pixels. A point's coordinates are those of a pixel's centre. */
export function PhotoImage({ url, width, height }: Picture): ReactNode {
  return <image href={url} x={-0.5} y={-0.5} width={width} height={height} preserveAspectRatio="none" />;
}

/** Lines through the points, or dots where the scheme has no lines. */
export function ShapeLines({
  points,
  scheme,
}: {
  points: Shape['points'];
  scheme: Pick<Shape['scheme'], 'curves'>;
}): ReactNode {
  const path =
    scheme.curves.length > 0
      ? scheme.curves.map((curve) => `M${curve.map((index) => points[index]).join('L')}`)
      : points.map((point) => `M${point}h0.01`);
  return (
    <path
      className="landmark-curve"
      d={path.join('')}
      strokeLinecap="round"
      style={scheme.curves.length > 0 ? {} : { strokeWidth: 3 }}
    />
  );
}

export function boxOf(points: Shape['points']): { x: number; y: number; width: number; height: number } {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}
