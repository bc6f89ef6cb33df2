import { areaY, dot, frame, line, ruleX, ruleY, text, type Markish } from '@observablehq/plot';
import { max } from 'd3-array';
import type { Frame, LegendEntry, Panel, Style } from '../figure';
import { shortened, textWidth } from '../figure/text';
import type { Interval, Maybe } from '../numbers';
import { isWithin, plotScale, shareAlong, ticksThatFit, type Axis } from './axis';
import { corners, placeLabels, type Pixel } from './place-labels';
import { visibleCurve } from './visible-curve';

export interface Point {
  x: number;
  y: number;
  interval?: Maybe<Interval>;
}

export interface Series {
  /** Written on the curve. */
  label?: string;
  style: Style;
  points: readonly Point[];
  band?: readonly { x: number; low: number; high: number }[];
  /** A 'curve' is straight between its points in the data's units, and so bends on a log axis. */
  kind?: 'curve' | 'line' | 'dots' | 'joined dots' | 'area';
}

interface LinePanel {
  title?: string;
  x: Axis;
  y: Axis;
  /** The first is drawn on top, and has the first choice of place for its label. */
  series: Series[];
  /** Height over width. */
  aspect?: number;
}

export const guideStyle: Style = { tone: 'muted', dash: '3 3', width: 1 };

// With more than this, labels would hide the curves, and the legend alone names them.
const mostLabels = 12;
const symbols = ['circle', 'square', 'triangle', 'diamond', 'cross', 'wye', 'star'] as const;

export function legendOf(series: Series[]): LegendEntry[] {
  return series.flatMap(({ label, style, kind }): LegendEntry[] =>
    label ? [{ label, style, shape: kind === 'area' ? 'area' : 'line' }] : [],
  );
}

export function horizontalGuide(label: string, x: Axis, y: number): Series {
  return { label, style: guideStyle, points: x.domain.map((end) => ({ x: end, y })) };
}

export function verticalGuide(label: string, x: number, y: Axis, style = guideStyle): Series {
  return { label, style, points: y.domain.map((end) => ({ x, y: end })) };
}

/** The series in shares of its axes. */
function onAxes(series: Series, x: Axis, y: Axis): Series {
  const points: readonly Point[] =
    series.kind === 'curve'
      ? visibleCurve(series.points, x, y)
      : series.points.filter((point) => isWithin(x, point.x) && isWithin(y, point.y));
  const up = (value: number): number => shareAlong(y, value);
  return {
    ...series,
    points: points.map((point) => ({
      x: shareAlong(x, point.x),
      y: up(point.y),
      interval: point.interval?.map(up),
    })),
    band: series.band
      ?.filter((point) => isWithin(x, point.x))
      .map((point) => ({ x: shareAlong(x, point.x), low: up(point.low), high: up(point.high) })),
  };
}

function shading({ style, points, band, kind }: Series, { penFor }: Frame, opacity: number): Markish {
  const fill = penFor(style).colour;
  if (kind === 'area') return areaY(points, { x: 'x', y1: 0, y2: 'y', fill, fillOpacity: 0.2 });
  return band && areaY(band, { x: 'x', y1: 'low', y2: 'high', fill, fillOpacity: opacity });
}

function strokes({ style, points, kind }: Series, { penFor }: Frame): Markish {
  const { colour, dash, width } = penFor(style);
  const pen = { stroke: colour, strokeWidth: width, strokeDasharray: dash, strokeLinecap: 'butt' };
  const withIntervals = points.filter(({ interval }) => interval);
  const ends = { y1: ({ interval }: Point) => interval?.[0], y2: ({ interval }: Point) => interval?.[1] };
  const caps = points.flatMap(({ x, interval }) => interval?.map((y) => ({ x, y })) ?? []);
  const symbol = symbols['slot' in style ? style.slot % symbols.length : 0];
  return [
    kind !== 'dots' && line(points, { x: 'x', y: 'y', ...pen }),
    ruleX(withIntervals, { x: 'x', ...ends, stroke: colour, strokeWidth: 1.4 }),
    ruleY(caps, { y: 'y', x1: ({ x }: Point) => x - 0.006, x2: ({ x }: Point) => x + 0.006, stroke: colour }),
    kind?.endsWith('dots') &&
      dot(points, { x: 'x', y: 'y', fill: colour, symbol, r: points.length > 30 ? 2 : 3.6 }),
  ].map((mark) => mark || null);
}

/** An area is named on its hump, since its tails may lie under another area. */
function humpAndTails({ points, kind }: Series): (readonly Point[])[] {
  if (kind !== 'area' || points.length === 0) return [points];
  const half = (max(points, ({ y }) => y) ?? 0) / 2;
  const [first, last] = [points.findIndex(({ y }) => y >= half), points.findLastIndex(({ y }) => y >= half)];
  return [points.slice(first, last + 1), points.slice(0, first + 1), points.slice(last)];
}

function labels(series: Series[], width: number, height: number, { penFor, theme }: Frame): Markish {
  const crowded = series.filter(({ label }) => label).length > mostLabels;
  const texts = series.map(({ label }) => (label && !crowded ? shortened(label, width * 0.45) : null));
  const toPixel = (x: number, y: number): Pixel => [x * width, (1 - y) * height];
  const toShare = ([x, y]: Pixel): Pixel => [x / width, 1 - y / height];
  const parts = series.map((each) => humpAndTails(each).map((part) => part.map(({ x, y }) => toPixel(x, y))));
  const tails = parts.flatMap((paths) => paths.slice(1)).map((path) => ({ path, labelWidth: null }));
  const curves = series.map(({ kind }, index) => ({
    mayInterrupt: kind === 'curve',
    path: parts[index][0],
    labelWidth: texts[index] ? textWidth(texts[index]) + 4 : null,
  }));
  const bars = series
    .flatMap(({ points }) => points.filter(({ interval }) => interval))
    .map(({ x, interval }) => ({ path: interval?.map((end) => toPixel(x, end)) ?? [], labelWidth: null }));
  return placeLabels([...curves, ...tails, ...bars], width, height).map(
    (box, index) =>
      box && [
        box.inline ? line(corners(box).map(toShare), { fill: theme.background, stroke: 'none' }) : null,
        text([toShare(box.centre)], {
          text: () => texts[index],
          fill: penFor(series[index].style).colour,
          rotate: box.angle,
        }),
      ],
  );
}

export function linePanel({ title, x, y, series, aspect = 0.56 }: LinePanel): Panel {
  const drawn = series.map((each) => onAxes(each, x, y));
  const bands = series.filter(({ band }) => band?.length).length;
  return {
    title,
    plot(given) {
      const height = Math.round(Math.min(480, Math.max(240, (given.width - 80) * aspect)));
      const yTicks = ticksThatFit(y, height, 'y');
      const marginLeft = Math.ceil(32 + (max(yTicks, (tick) => textWidth(tick.text)) ?? 0));
      const lastTick = ticksThatFit(x, given.width - marginLeft, 'x').at(-1);
      const marginRight = Math.ceil(
        Math.max(12, lastTick && lastTick.at > 0.9 ? textWidth(lastTick.text) / 2 : 0),
      );
      const width = given.width - marginLeft - marginRight;
      const backToFront = drawn.toReversed();
      return {
        height: height + 56,
        marginTop: 10,
        marginBottom: 46,
        marginLeft,
        marginRight,
        x: plotScale(x.label, ticksThatFit(x, width, 'x'), width),
        y: plotScale(y.label, yTicks, height + 20),
        marks: [
          frame({ stroke: given.theme.faint }),
          drawn.map((each) => shading(each, given, bands > 3 && 'algorithm' in each.style ? 0.06 : 0.15)),
          backToFront.map((each) => strokes(each, given)),
          labels(drawn, width, height, given),
        ],
      };
    },
  };
}
