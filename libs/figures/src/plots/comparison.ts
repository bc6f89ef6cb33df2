import type { Figure } from '../figure';
import { capitalised } from '../figure/text';
import { counted, decimal, signed, type Interval, type Maybe } from '../numbers';
import { linearAxis } from '../panels/axis';
import { intervalPanel, spanOf, type IntervalRow } from '../panels/interval-panel';
import { legendOf, linePanel } from '../panels/line-panel';
import {
  chance,
  curveColumns,
  curveRows,
  farAxis,
  peopleStyle,
  rocSeries,
  verificationAxis,
  type BandPoint,
  type FarScale,
  type RatePoint,
  type RocCurve,
} from './roc';

export type HumanSummary = 'mean' | 'pooled' | 'crowd';

interface HumanCurves {
  participants: number;
  meanCurve: readonly RatePoint[];
  meanBand?: Maybe<readonly BandPoint[]>;
  pooledCurve?: Maybe<readonly RatePoint[]>;
  crowdCurve?: Maybe<readonly RatePoint[]>;
}

interface CurvePanel {
  group?: Maybe<string>;
  pairs: number;
  humans: HumanCurves;
  algorithms: readonly { name: string; curve: readonly RatePoint[]; band?: Maybe<readonly BandPoint[]> }[];
}

interface ComparisonOptions {
  title?: string;
  axis?: FarScale;
  summaries?: readonly HumanSummary[];
  bands?: boolean;
}

/** The panels of a condition: its groups, or all its trials where it has none. */
export function panelsOf<Panel>({
  overall,
  groups,
}: {
  overall: Panel;
  groups: readonly Panel[];
}): readonly Panel[] {
  return groups.length > 0 ? groups : [overall];
}

function humanCurve(humans: HumanCurves, summary: HumanSummary): RocCurve {
  const name = `People (${summary})`;
  if (summary === 'mean')
    return { name, points: humans.meanCurve, band: humans.meanBand, style: peopleStyle };
  const dash = summary === 'pooled' ? '3 3' : '10 4';
  return { name, points: humans[`${summary}Curve`] ?? [], style: { tone: 'ink', width: 2.2, dash } };
}

function groupName(group: Maybe<string>): string {
  return capitalised(group ?? 'all trials');
}

/** O'Toole's figure 3. */
export function comparisonFigure(panels: readonly CurvePanel[], options: ComparisonOptions = {}): Figure {
  const {
    title = 'People and algorithms on the same pairs',
    axis,
    summaries = ['mean'],
    bands = true,
  } = options;
  const curves = panels.map(({ humans, algorithms }) =>
    [
      ...summaries.map((summary) => humanCurve(humans, summary)),
      ...algorithms.map(({ name, curve, band }): RocCurve => ({ name, points: curve, band })),
    ].map((curve) => (bands ? curve : { ...curve, band: null })),
  );
  const x = farAxis(curves.flat(), axis);
  const distinct = new Map(curves.flat().map((curve) => [curve.name, rocSeries(curve)]));
  const meanings = {
    mean: '“Mean” averages each participant’s own curve.',
    pooled: '“Pooled” puts all ratings together.',
    crowd: '“Crowd” uses each pair’s mean rating.',
  };
  return {
    title,
    caption: [...summaries.map((summary) => meanings[summary]), bands ? 'Bands are 95% intervals.' : ''].join(
      ' ',
    ),
    legend: legendOf([...distinct.values()]),
    panels: panels.map(({ group, pairs, humans }, index) =>
      linePanel({
        title: `${groupName(group)}: ${counted(pairs, 'pair')}, ${counted(humans.participants, 'participant')}`,
        x,
        y: verificationAxis,
        series: [...curves[index].map((curve) => rocSeries(curve)), chance],
        aspect: 0.9,
      }),
    ),
    table: {
      columns: ['group', ...curveColumns],
      rows: panels.flatMap(({ group }, index) =>
        curves[index].flatMap(curveRows).map((row) => [group, ...row]),
      ),
    },
  };
}

interface EffectPanel {
  group?: Maybe<string>;
  algorithms: readonly {
    name: string;
    difference?: Maybe<number>;
    interval?: Maybe<Interval>;
    p?: Maybe<number>;
    verdict?: Maybe<string>;
  }[];
}

export function effectFigure(
  panels: readonly EffectPanel[],
  title = 'How far each algorithm is from people',
): Figure {
  const rows = panels.map(({ algorithms }) =>
    algorithms.map(({ name, difference, interval, verdict }): IntervalRow => {
      const word = verdict?.toLowerCase() ?? 'no verdict';
      return {
        label: name,
        style: { algorithm: name },
        value: difference,
        interval,
        note: difference == null ? word : `${signed(difference)} ${word}`,
        hollow: word !== 'better' && word !== 'worse',
      };
    }),
  );
  const x = linearAxis('Algorithm’s AUC minus people’s', [0, ...spanOf(rows.flat())]);
  return {
    title,
    caption:
      'Right of zero favours the algorithm, once its scores are on each participant’s scale. Lines are 95% intervals. ' +
      'A filled dot is a verdict that holds after Holm’s adjustment.',
    panels: panels.map(({ group }, index) =>
      intervalPanel({
        title: group || panels.length > 1 ? groupName(group) : undefined,
        x,
        rows: rows[index],
        reference: 0,
      }),
    ),
    table: {
      columns: ['group', 'algorithm', 'difference', 'low', 'high', 'p', 'verdict'],
      rows: panels.flatMap(({ group, algorithms }) =>
        algorithms.map(({ name, difference, interval, p, verdict }) => [
          group,
          name,
          difference,
          interval?.[0],
          interval?.[1],
          p,
          verdict?.toLowerCase(),
        ]),
      ),
    },
  };
}

interface ParticipantCurves {
  group?: Maybe<string>;
  humans: HumanCurves & { meanAuc?: Maybe<number> };
  participants: readonly { name: string; curve: readonly RatePoint[] }[];
}

export function participantsFigure(
  groups: readonly ParticipantCurves[],
  { highlight }: { highlight?: Maybe<string> } = {},
): Figure {
  const faint = { tone: 'faint', width: 0.8 } as const;
  const curves = groups.map(({ humans, participants }) => ({
    mean: humanCurve(humans, 'mean'),
    own: participants.map(({ name, curve }): RocCurve => ({
      name,
      points: curve,
      style: name === highlight ? { slot: 0 } : faint,
    })),
  }));
  return {
    title: 'Each participant’s ROC',
    caption: 'The band is the 95% interval of the mean over participants.',
    legend: [
      { label: 'People (mean)', style: peopleStyle },
      { label: 'One participant', style: faint },
      ...(highlight ? [{ label: highlight, style: { slot: 0 } }] : []),
    ],
    panels: groups.map(({ group, humans }, index) => {
      const { mean, own } = curves[index];
      const series = [
        ...own.filter(({ name }) => name === highlight).map((curve) => rocSeries(curve)),
        rocSeries(mean),
        ...own.filter(({ name }) => name !== highlight).map((curve) => rocSeries(curve, '')),
      ];
      const auc = humans.meanAuc == null ? '' : `, mean AUC ${decimal(humans.meanAuc)}`;
      const title = `${groupName(group)}: ${counted(humans.participants, 'participant')}${auc}`;
      return linePanel({ title, x: farAxis([]), y: verificationAxis, series, aspect: 0.8 });
    }),
    table: {
      columns: ['group', ...curveColumns],
      rows: curves.flatMap(({ mean, own }, index) =>
        [mean, ...own].flatMap(curveRows).map((row) => [groups[index].group, ...row]),
      ),
    },
  };
}
