import type { Figure } from '../figure';
import { counted, percent, smallPercent, type Interval, type Maybe } from '../numbers';
import { countAxis, linearAxis, rateAxis, type Axis } from '../panels/axis';
import { intervalPanel, type IntervalRow } from '../panels/interval-panel';
import {
  guideStyle,
  horizontalGuide,
  legendOf,
  linePanel,
  verticalGuide,
  type Point,
  type Series,
} from '../panels/line-panel';
import type { Table } from '../table';
import { rocFigure, type FarScale, type RatePoint } from './roc';

interface HitRate {
  hitRate: number;
  interval: Interval;
}

interface Estimate {
  mean: number;
  interval: Interval;
}

const hitRateAxis = rateAxis('Hit rate');
const overPeople = 'Bars are 95% intervals over people.';

function measured(label: string, slot: number, points: Point[]): Series {
  return { kind: 'joined dots', label, style: { slot }, points };
}

function hitPoint(x: number, { hitRate, interval }: HitRate): Point {
  return { x, y: hitRate, interval };
}

function meanPoint(x: number, { mean, interval }: Estimate): Point {
  return { x, y: mean, interval };
}

function axisOver(label: string, series: Series[]): Axis {
  return countAxis(
    label,
    series.flatMap(({ points }) => points.map(({ x }) => x)),
  );
}

function greyLevelAxis(label: string, series: Series[]): Axis {
  const values = series.flatMap(({ points }) => points.flatMap(({ y, interval }) => [y, interval?.[1]]));
  return linearAxis(`${label} (grey levels)`, [0, ...values]);
}

function seriesTable(xColumn: string, yColumn: string, series: Series[]): Table {
  return {
    columns: ['series', xColumn, yColumn, 'low', 'high'],
    rows: series.flatMap(({ label, points }) =>
      points.map(({ x, y, interval }) => [label, x, y, interval?.[0], interval?.[1]]),
    ),
  };
}

interface Recognition {
  matcher: string;
  chance: number;
  hitRates: readonly (HitRate & { photos: number })[];
  separateHitRates: readonly (HitRate & { photos: number })[];
}

/** Jenkins's figure 12. */
export function recognitionFigure({ matcher, chance, hitRates, separateHitRates }: Recognition): Figure {
  const series = [
    measured(
      'One average',
      0,
      hitRates.map((level) => hitPoint(level.photos, level)),
    ),
    measured(
      'Separate photos',
      1,
      separateHitRates.map((level) => hitPoint(level.photos, level)),
    ),
  ];
  const x = axisOver('Photos enrolled for each person', series);
  const differAtOne = hitRates[0].photos === 1 && hitRates[0].hitRate !== separateHitRates[0].hitRate;
  const rivals = differAtOne
    ? ' The lines differ even at one photo, because the rest of the gallery does.'
    : '';
  return {
    title: 'Recognition from averages and from photos',
    caption: `Matcher: ${matcher}. ${overPeople}${rivals}`,
    legend: legendOf(series),
    panels: [linePanel({ x, y: hitRateAxis, series: [...series, horizontalGuide('Chance', x, chance)] })],
    table: seriesTable('photos', 'hit_rate', series),
  };
}

interface StudyRoc {
  auc: number;
  points: readonly RatePoint[];
}

export function recognitionRocFigure(
  levels: readonly { photos: number; roc: StudyRoc }[],
  axis: FarScale = 'log',
): Figure {
  const curves = levels.map(({ photos, roc }, slot) => ({
    ...roc,
    // A log axis has no zero, and a line from there would show rates that too few pairs support.
    points: roc.points.filter(({ far }) => axis === 'linear' || far > 0),
    name: counted(photos, 'photo'),
    style: { slot },
  }));
  return rocFigure(curves, { title: 'ROC by photos per average', axis });
}

interface Convergence {
  referencePhotos: number;
  levels: readonly { photos: number; error: Estimate; noise: number; independent: Estimate }[];
}

/** Jenkins's figure 9. */
export function convergenceFigure({ referencePhotos, levels }: Convergence): Figure {
  const series: Series[] = [
    measured(
      'From the reference',
      0,
      levels.map(({ photos, error }) => meanPoint(photos, error)),
    ),
    measured(
      'Between independent sets',
      1,
      levels.map(({ photos, independent }) => meanPoint(photos, independent)),
    ),
    {
      label: 'Pure noise',
      style: guideStyle,
      points: levels.map(({ photos, noise }) => ({ x: photos, y: noise })),
    },
  ];
  return {
    title: 'Averages settle as photos are added',
    caption: `The reference averages ${referencePhotos} photos and contains each subset, so pure noise converges too: its curve can lie hidden under the lower one. ${overPeople}`,
    legend: legendOf(series),
    panels: [
      linePanel({
        x: axisOver('Photos in the average', series),
        y: greyLevelAxis('Difference', series),
        series,
      }),
    ],
    table: seriesTable('photos', 'rms_difference', series),
  };
}

interface Contamination {
  matcher: string;
  chance: number;
  photosPerAverage: number;
  levels: readonly (HitRate & { intruders: number; share: number; distance: Estimate })[];
  breakingPoint?: Maybe<{ share: number }>;
}

const contaminationTitle = 'How much contamination an average can bear';

function shareAxis(levels: readonly { share: number }[]): Axis {
  return rateAxis('Share of photos that show someone else', [0, ...levels.map(({ share }) => share)]);
}

/** Several tests, or one with several matchers, on the same axes. */
export function contaminationCurvesFigure(
  tests: readonly { name: string; levels: readonly (HitRate & { share: number })[] }[],
): Figure {
  const series = tests.map(({ name, levels }, slot) =>
    measured(
      name,
      slot,
      levels.map((level) => hitPoint(level.share, level)),
    ),
  );
  return {
    title: contaminationTitle,
    caption: overPeople,
    legend: legendOf(series),
    panels: [
      linePanel({
        x: shareAxis(tests.flatMap(({ levels }) => levels)),
        y: hitRateAxis,
        series,
        aspect: 0.45,
      }),
    ],
    table: seriesTable('share', 'hit_rate', series),
  };
}

/** Jenkins's figure 10. */
export function contaminationFigure({
  matcher,
  chance,
  photosPerAverage,
  levels,
  breakingPoint,
}: Contamination): Figure {
  const hits = measured(
    '',
    0,
    levels.map((level) => hitPoint(level.share, level)),
  );
  const distances = measured(
    '',
    0,
    levels.map(({ share, distance }) => meanPoint(share, distance)),
  );
  const x = shareAxis(levels);
  const breaking = breakingPoint
    ? [verticalGuide(`Breaks at ${percent(breakingPoint.share, 0)}`, breakingPoint.share, hitRateAxis)]
    : [];
  return {
    title: contaminationTitle,
    caption: `Averages of ${counted(photosPerAverage, 'photo')}. Matcher: ${matcher}. ${overPeople}`,
    panels: [
      linePanel({
        title: 'Recognition',
        x,
        y: hitRateAxis,
        series: [hits, ...breaking, horizontalGuide('Chance', x, chance)],
        aspect: 0.75,
      }),
      linePanel({
        title: 'Change in the image',
        x,
        y: greyLevelAxis('From the pure average', [distances]),
        series: [distances],
        aspect: 0.75,
      }),
    ],
    table: {
      columns: ['intruders', 'share', 'hit_rate', 'low', 'high', 'distance', 'distance_low', 'distance_high'],
      rows: levels.map(({ intruders, share, hitRate, interval, distance }) => [
        intruders,
        share,
        hitRate,
        ...interval,
        distance.mean,
        ...distance.interval,
      ]),
    },
  };
}

interface Simulation {
  chance: number;
  levels: readonly { noise: number; exemplars: HitRate; averages: HitRate }[];
}

/** Jenkins's figure 8. */
export function simulationFigure({ chance, levels }: Simulation): Figure {
  const series = [
    measured(
      'Averages',
      0,
      levels.map(({ noise, averages }) => hitPoint(noise, averages)),
    ),
    measured(
      'Exemplars',
      1,
      levels.map(({ noise, exemplars }) => hitPoint(noise, exemplars)),
    ),
  ];
  const x = linearAxis(
    'Image noise (standard deviation)',
    levels.map(({ noise }) => noise),
  );
  return {
    title: 'Simulated faces: averages against exemplars',
    caption: overPeople,
    legend: legendOf(series),
    panels: [linePanel({ x, y: hitRateAxis, series: [...series, horizontalGuide('Chance', x, chance)] })],
    table: seriesTable('noise', 'hit_rate', series),
  };
}

interface OutsideMatcher {
  chance: number;
  hitRates: readonly (HitRate & { kind: string; probes: number; hits: number })[];
}

export function probeKindName(kind: string): string {
  if (/^missed/i.test(kind)) return 'Averages of missed photos';
  return kind.toLowerCase() === 'photos' ? 'Single photos' : 'Averages';
}

export function outsideMatcherFigure({ chance, hitRates }: OutsideMatcher): Figure {
  const rows = hitRates.map(({ kind, hitRate, interval }, slot): IntervalRow => ({
    label: probeKindName(kind),
    style: { slot },
    value: hitRate,
    interval,
    note: percent(hitRate),
  }));
  return {
    title: 'An outside matcher on photos and on averages',
    caption: `Lines are 95% intervals over people. The upright line is chance (${smallPercent(chance)}).`,
    panels: [intervalPanel({ x: hitRateAxis, rows, reference: chance })],
    table: {
      columns: ['probes', 'count', 'hits', 'hit_rate', 'low', 'high'],
      rows: hitRates.map(({ kind, probes, hits, hitRate, interval }) => [
        probeKindName(kind),
        probes,
        hits,
        hitRate,
        ...interval,
      ]),
    },
  };
}

interface Misfits {
  threshold: number;
  byPerson: readonly {
    photos: readonly { identity: string; photo: string; misfit: number; flagged: boolean }[];
  }[];
}

export function misfitFigure({ threshold, byPerson }: Misfits): Figure {
  const photos = byPerson.flatMap((person) => person.photos).sort((a, b) => b.misfit - a.misfit);
  const points = photos.map(({ misfit }, index) => ({ x: index + 1, y: misfit }));
  const series: Series[] = [
    {
      kind: 'dots',
      label: 'Flagged',
      style: { slot: 1 },
      points: points.filter((_, index) => photos[index].flagged),
    },
    {
      kind: 'dots',
      label: 'Fits',
      style: { slot: 0 },
      points: points.filter((_, index) => !photos[index].flagged),
    },
  ];
  const x = axisOver('Photos, worst fit first', series);
  const y = linearAxis('Misfit', [threshold, ...points.map((point) => point.y)]);
  return {
    title: 'How well each photo fits its person',
    caption: 'A typical photo of the person lies at 0, and a typical photo of someone else at 1.',
    panels: [linePanel({ x, y, series: [...series, horizontalGuide('Threshold', x, threshold)] })],
    table: {
      columns: ['identity', 'photo', 'misfit', 'flagged'],
      rows: photos.map(({ identity, photo, misfit, flagged }) => [identity, photo, misfit, flagged]),
    },
  };
}

type StudyResult =
  | (Recognition & { study: 'recognition' })
  | (Convergence & { study: 'convergence' })
  | (Contamination & { study: 'contamination' })
  | (Simulation & { study: 'simulation' })
  | (OutsideMatcher & { study: 'outside-matcher' })
  | (Misfits & { study: 'intruders' });

/** The main figure of any study. */
export function studyFigure(result: StudyResult): Figure {
  switch (result.study) {
    case 'recognition':
      return recognitionFigure(result);
    case 'convergence':
      return convergenceFigure(result);
    case 'contamination':
      return contaminationFigure(result);
    case 'simulation':
      return simulationFigure(result);
    case 'outside-matcher':
      return outsideMatcherFigure(result);
    case 'intruders':
      return misfitFigure(result);
  }
}
