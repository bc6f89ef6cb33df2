import { least, min } from 'd3-array';
import type { Figure, Style } from '../figure';
import { decimal, percent, smallPercent, type Maybe } from '../numbers';
import { logAxis, probitAxis, rateAxis, rateFormat, type Axis } from '../panels/axis';
import { linePanel, type Series } from '../panels/line-panel';
import type { Cell, Table } from '../table';

export interface RatePoint {
  far: number;
  verificationRate: number;
  threshold?: Maybe<number>;
}

export interface BandPoint {
  far: number;
  low: number;
  high: number;
}

export interface RocCurve {
  name: string;
  points: readonly RatePoint[];
  band?: Maybe<readonly BandPoint[]>;
  auc?: Maybe<number>;
  eer?: Maybe<number>;
  /** By default the curve is an algorithm's, and takes its colour. */
  style?: Style;
}

export type FarScale = 'linear' | 'log';

interface RocOptions {
  title?: string;
  axis?: FarScale;
  /** A point to mark, such as that of a chosen threshold. */
  marked?: Maybe<RatePoint>;
}

export const peopleStyle: Style = { tone: 'ink', width: 2.8 };
export const verificationAxis = rateAxis('Verification rate');
export const chance: Series = {
  kind: 'curve',
  style: { tone: 'faint', dash: '3 3', width: 1 },
  points: [0, 1].map((rate) => ({ x: rate, y: rate })),
};

function styleOf({ name, style }: RocCurve): Style {
  return style ?? { algorithm: name };
}

function lowest(curves: readonly RocCurve[], rateOf: (point: RatePoint) => number): number {
  return min(curves, ({ points }) => min(points, (point) => rateOf(point) || undefined)) ?? 0.01;
}

export function farAxis(curves: readonly RocCurve[], scale: FarScale = 'linear'): Axis {
  if (scale === 'linear') return rateAxis('False accept rate');
  const low = Math.min(
    0.1,
    lowest(curves, ({ far }) => far),
  );
  return logAxis('False accept rate (log scale)', low, 1, rateFormat(low));
}

export function rocSeries(curve: RocCurve, label = curve.name): Series {
  return {
    kind: 'curve',
    label,
    style: styleOf(curve),
    points: curve.points.map(({ far, verificationRate }) => ({ x: far, y: verificationRate })),
    band: curve.band?.map(({ far, low, high }) => ({ x: far, low, high })),
  };
}

export const curveColumns = [
  'curve',
  'part',
  'false_accept_rate',
  'verification_rate',
  'threshold',
  'low',
  'high',
];

/** A band has false accept rates of its own, so it has rows of its own. */
export function curveRows({ name, points, band }: RocCurve): Cell[][] {
  return [
    ...points.map(({ far, verificationRate, threshold }) => [
      name,
      'point',
      far,
      verificationRate,
      threshold,
      null,
      null,
    ]),
    ...(band ?? []).map(({ far, low, high }) => [name, 'band', far, null, null, low, high]),
  ];
}

function curveTable(curves: readonly RocCurve[]): Table {
  return { columns: curveColumns, rows: curves.flatMap(curveRows) };
}

function markedSeries(point: Maybe<RatePoint>, yOf: (point: RatePoint) => number): Series[] {
  if (!point) return [];
  const label = `${percent(yOf(point))} at ${smallPercent(point.far)}`;
  return [{ kind: 'dots', label, style: { tone: 'ink' }, points: [{ x: point.far, y: yOf(point) }] }];
}

export function rocFigure(curves: readonly RocCurve[], { title, axis, marked }: RocOptions = {}): Figure {
  const banded = curves.some(({ band }) => band?.length);
  const series = [
    ...markedSeries(marked, ({ verificationRate }) => verificationRate),
    ...curves.map((curve) => rocSeries(curve)),
    chance,
  ];
  return {
    title: title ?? (curves.length === 1 ? `ROC of ${curves[0].name}` : 'ROC curves'),
    caption: `${banded ? 'Bands are 95% intervals. ' : ''}The faint dashed line is chance.`,
    legend: curves.map((curve) => ({
      label:
        curve.auc == null
          ? curve.name
          : `${curve.name} (AUC ${decimal(curve.auc, curve.auc > 0.99 ? 4 : 3)})`,
      style: styleOf(curve),
    })),
    panels: [linePanel({ x: farAxis(curves, axis), y: verificationAxis, series, aspect: 0.75 })],
    table: curveTable(curves),
  };
}

export function detFigure(
  curves: readonly RocCurve[],
  { title, marked }: Omit<RocOptions, 'axis'> = {},
): Figure {
  const rejected = ({ verificationRate }: RatePoint): number => 1 - verificationRate;
  const series = curves.map((curve): Series => ({
    ...rocSeries(curve),
    points: curve.points.map((point) => ({ x: point.far, y: rejected(point) })),
    band: curve.band?.map(({ far, low, high }) => ({ x: far, low: 1 - high, high: 1 - low })),
  }));
  // The axes reach far enough to show where the worst curve has equal errors.
  const balanced = curves.map(({ points }) => least(points, (point) => Math.max(point.far, rejected(point))));
  const high = Math.max(
    0.5,
    ...balanced.map((point) => (point ? 2 * Math.max(point.far, rejected(point)) : 0)),
  );
  const [lowX, lowY] = [lowest(curves, ({ far }) => far), lowest(curves, rejected) + 1e-12];
  const format = rateFormat(Math.min(lowX, lowY));
  const x = probitAxis('False accept rate', lowX, high, format);
  const y = probitAxis('False reject rate', lowY, Math.max(0.8, high), format);
  return {
    title:
      title ??
      (curves.length === 1 ? `Detection error trade-off of ${curves[0].name}` : 'Detection error trade-off'),
    caption:
      'Both axes are normal deviates, so rates of zero are not shown. Lower and further left is better.',
    legend: curves.map((curve) => ({
      label: curve.eer == null ? curve.name : `${curve.name} (equal error rate ${smallPercent(curve.eer)})`,
      style: styleOf(curve),
    })),
    panels: [linePanel({ x, y, series: [...markedSeries(marked, rejected), ...series], aspect: 0.75 })],
    table: {
      columns: ['curve', 'false_accept_rate', 'false_reject_rate', 'threshold'],
      rows: curves.flatMap(({ name, points }) =>
        points.map((point) => [name, point.far, rejected(point), point.threshold]),
      ),
    },
  };
}
