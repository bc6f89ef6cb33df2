import { groups } from 'd3-array';
import type { Figure, Panel } from '../figure';
import { capitalised } from '../figure/text';
import { decimal, pValue, type Interval, type Maybe } from '../numbers';
import { categoryAxis, countAxis, linearAxis, rateAxis, type Axis } from '../panels/axis';
import { legendOf, linePanel, type Series } from '../panels/line-panel';
import type { Cell } from '../table';
import { peopleStyle } from './roc';

interface Mean {
  participants: number;
  mean: number;
  interval?: Maybe<Interval>;
}

/** A mean, with the category along the axis and the series that it belongs to. */
interface PlacedMean extends Mean {
  category: string;
  series: string;
}

const meanCaption = 'Means over participants, with 95% intervals.';
const meanColumns = ['participants', 'mean', 'low', 'high'];

function meanCells({ participants, mean, interval }: Mean): Cell[] {
  return [participants, mean, interval?.[0], interval?.[1]];
}

function meanAxis(label: string, means: readonly Mean[], ...include: number[]): Axis {
  return linearAxis(label, [
    ...include,
    ...means.flatMap(({ mean, interval }) => [mean, ...(interval ?? [])]),
  ]);
}

function meansPanel(
  means: PlacedMean[],
  xLabel: string,
  y: Axis,
  title?: string,
): Panel & { series: Series[] } {
  const categories = [...new Set(means.map(({ category }) => category))];
  const bySeries = groups(means, ({ series }) => series);
  const series = bySeries.map(([label, own], slot): Series => {
    // Series stand a little apart, so that their intervals do not hide each other.
    const shift = (slot - (bySeries.length - 1) / 2) * Math.min(0.07, 0.5 / bySeries.length);
    const points = own.map(({ category, mean, interval }) => ({
      x: categories.indexOf(category) + shift,
      y: mean,
      interval,
    }));
    return { kind: 'joined dots', label, style: { slot }, points: points.sort((a, b) => a.x - b.x) };
  });
  return { ...linePanel({ title, x: categoryAxis(capitalised(xLabel), categories), y, series }), series };
}

interface DPrimeResult {
  factor?: Maybe<string>;
  conditions: readonly { condition?: Maybe<string>; dPrime: readonly (Mean & { level?: Maybe<string> })[] }[];
}

/** O'Toole's figure 2. */
export function dPrimeFigure({ factor, conditions }: DPrimeResult): Figure {
  const means = conditions.flatMap(({ condition, dPrime }) =>
    dPrime.map((cell) => ({ ...cell, category: cell.level ?? 'All pairs', series: condition ?? '' })),
  );
  const panel = meansPanel(means, factor ?? '', meanAxis('Sensitivity (d′)', means, 0));
  return {
    title: factor ? `People’s sensitivity by ${factor}` : 'People’s sensitivity',
    caption: meanCaption,
    legend: legendOf(panel.series),
    panels: [panel],
    table: {
      columns: ['condition', factor ?? 'level', ...meanColumns],
      rows: means.map((cell) => [cell.series, cell.level, ...meanCells(cell)]),
    },
  };
}

interface ReactionTimeResult {
  factor?: Maybe<string>;
  conditions: readonly {
    condition?: Maybe<string>;
    reactionTimes: readonly (Mean & { level?: Maybe<string>; same: boolean })[];
  }[];
}

export function reactionTimeFigure({ factor, conditions }: ReactionTimeResult): Figure {
  const timed = conditions
    .filter(({ reactionTimes }) => reactionTimes.length > 0)
    .map(({ condition, reactionTimes }) => ({
      condition,
      means: reactionTimes
        .map((cell) => ({
          ...cell,
          category: cell.level ?? 'All pairs',
          series: cell.same ? 'Matches' : 'Non-matches',
        }))
        .sort((a, b) => Number(b.same) - Number(a.same)),
    }));
  const y = meanAxis(
    'Reaction time (ms)',
    timed.flatMap(({ means }) => means),
  );
  const panels = timed.map(({ condition, means }) => ({
    ...meansPanel(means, factor ?? '', y, condition ?? undefined),
    minWidth: 300,
  }));
  return {
    title: 'Reaction times of correct answers',
    caption: meanCaption,
    legend: legendOf(panels[0]?.series ?? []),
    panels,
    table: {
      columns: ['condition', factor ?? 'level', 'same', ...meanColumns],
      rows: timed.flatMap(({ condition, means }) =>
        means.map((cell) => [condition, cell.level, cell.same, ...meanCells(cell)]),
      ),
    },
  };
}

type NameCell = Mean & { imageType: string; cue: string; photosPerAverage?: Maybe<number> };

/** Jenkins's figure 11, from a result's `cells` or `byPhotos`. */
export function nameVerificationFigure(cells: readonly NameCell[]): Figure {
  const means = cells.map((cell) => ({
    ...cell,
    category: cell.photosPerAverage ? `${cell.imageType} of ${cell.photosPerAverage}` : cell.imageType,
    series: cell.cue.toLowerCase() === 'valid' ? 'The face’s own name' : 'Another name',
  }));
  const panel = meansPanel(means, 'Image', meanAxis('Reaction time (ms)', means));
  return {
    title: 'Time to verify a name against a face',
    caption: `Correct answers only. ${meanCaption}`,
    legend: legendOf(panel.series),
    panels: [panel],
    table: {
      columns: ['image_type', 'photos_per_average', 'cue', ...meanColumns],
      rows: cells.map((cell) => [
        cell.imageType,
        cell.photosPerAverage,
        cell.cue.toLowerCase(),
        ...meanCells(cell),
      ]),
    },
  };
}

interface Trend {
  points: readonly { trial: number; rate: number }[];
  correlation?: Maybe<{ r: number; p: number }>;
}

export function fatigueFigure(fatigue: { verificationRate: Trend; falseAcceptRate: Trend }): Figure {
  const trends = [
    { label: 'Verification rate', ...fatigue.verificationRate },
    { label: 'False accept rate', ...fatigue.falseAcceptRate },
  ];
  const series = trends.map(({ points }, slot): Series => ({
    kind: 'dots',
    style: { slot },
    points: points.map(({ trial, rate }) => ({ x: trial, y: rate })),
  }));
  const x = countAxis(
    'Trial number',
    trends.flatMap(({ points }) => points.map(({ trial }) => trial)),
  );
  return {
    title: 'Performance over the session',
    caption: 'Each dot is the rate over participants at one trial number.',
    panels: trends.map(({ label, correlation }, index) => {
      const test =
        correlation && `r = ${decimal(correlation.r, 2)}, p ${pValue(correlation.p).replace(/^\d/, '= $&')}`;
      return linePanel({
        title: test ? `${label}: ${test}` : label,
        x,
        y: rateAxis(label),
        series: [series[index]],
      });
    }),
    table: {
      columns: ['measure', 'trial', 'rate'],
      rows: trends.flatMap(({ label, points }) =>
        points.map(({ trial, rate }) => [label.toLowerCase(), trial, rate]),
      ),
    },
  };
}

interface FusionSeries {
  algorithm?: Maybe<string>;
  points: readonly { people: number; auc: number; range?: Maybe<Interval> }[];
}

export function fusionFigure(result: { series: readonly FusionSeries[] }): Figure {
  const banded = ({ algorithm }: FusionSeries): boolean => algorithm == null || result.series.length <= 3;
  const series = result.series.map((each): Series => ({
    kind: 'joined dots',
    label: each.algorithm == null ? 'People alone' : `With ${each.algorithm}`,
    style: each.algorithm == null ? peopleStyle : { algorithm: each.algorithm },
    points: each.points.map(({ people, auc }) => ({ x: people, y: auc })),
    band: each.points.flatMap(({ people, range }) =>
      range && banded(each) ? [{ x: people, low: range[0], high: range[1] }] : [],
    ),
  }));
  const points = series.flatMap((each) => each.points);
  const bandEnds = series.flatMap(({ band = [] }) => band.flatMap(({ low, high }) => [low, high]));
  const x = countAxis(
    'People in the team',
    points.map((point) => point.x),
  );
  const y = linearAxis('AUC', [...points.map((point) => point.y), ...bandEnds]);
  return {
    title: 'Teams of people, with and without an algorithm',
    caption:
      'Means over random teams; a band holds the middle 95% of teams. A team of no people is the algorithm alone.',
    legend: legendOf(series),
    panels: [linePanel({ x, y, series, aspect: 0.65 })],
    table: {
      columns: ['algorithm', 'people', 'auc', 'low', 'high'],
      rows: result.series.flatMap(({ algorithm, points }) =>
        points.map(({ people, auc, range }) => [algorithm, people, auc, range?.[0], range?.[1]]),
      ),
    },
  };
}
