import { max, range, sum } from 'd3-array';
import type { Figure } from '../figure';
import { count, decimal, percent, significant, smallPercent, type Interval, type Maybe } from '../numbers';
import { countAxis, linearAxis, logAxis, rateAxis } from '../panels/axis';
import { intervalPanel, spanOf, type IntervalRow } from '../panels/interval-panel';
import { legendOf, linePanel, verticalGuide, type Point, type Series } from '../panels/line-panel';

interface Histogram {
  edges: readonly number[];
  matches: readonly number[];
  nonMatches: readonly number[];
}

interface CutOffs {
  easyCutOff: number;
  difficultCutOff: number;
}

interface DistributionOptions {
  name?: string;
  /** 'similarity' or 'distance', in any letter case. */
  direction?: Maybe<string>;
  threshold?: Maybe<number>;
  cutOffs?: Maybe<{ matches: CutOffs; nonMatches: CutOffs }>;
}

const classes = [
  { key: 'matches', label: 'Matches', one: 'match' },
  { key: 'nonMatches', label: 'Non-matches', one: 'non-match' },
] as const;

/** The tops of the bars, as shares of the class, from its lowest score to its highest. */
function outline(edges: readonly number[], counts: readonly number[]): Point[] {
  const total = sum(counts);
  if (total === 0) return [];
  const [first, last] = [counts.findIndex(Boolean), counts.findLastIndex(Boolean)];
  const tops = range(first, last + 1).flatMap((bin) =>
    [bin, bin + 1].map((edge) => ({ x: edges[edge], y: counts[bin] / total })),
  );
  return [{ x: edges[first], y: 0 }, ...tops, { x: edges[last + 1], y: 0 }];
}

/** With bars few enough that a small sample shows its shape rather than its gaps. */
function coarsened({ edges, matches, nonMatches }: Histogram): Histogram {
  const mostBars = Math.max(20, 3 * Math.sqrt(Math.min(sum(matches), sum(nonMatches))));
  const step = Math.max(1, Math.round(matches.length / mostBars));
  const starts = range(0, matches.length, step);
  const merged = (counts: readonly number[]): number[] =>
    starts.map((bin) => sum(counts.slice(bin, bin + step)));
  return {
    edges: [...starts.map((bin) => edges[bin]), ...edges.slice(-1)],
    matches: merged(matches),
    nonMatches: merged(nonMatches),
  };
}

export function distributionFigure(scores: Histogram, options: DistributionOptions = {}): Figure {
  const histogram = coarsened(scores);
  const { edges, matches, nonMatches } = histogram;
  const { name, direction, threshold, cutOffs } = options;
  const areas = classes.map(({ key, label }, slot): Series => {
    return { kind: 'area', label, style: { slot }, points: outline(edges, histogram[key]) };
  });
  const highest = max(areas, ({ points }) => max(points, (point) => point.y)) ?? 1;
  const y = rateAxis('Share of the class', [0, Math.min(1, highest * 1.15)]);
  const guides = classes.flatMap(({ key, one }, slot) =>
    (['easy', 'difficult'] as const).flatMap((level) =>
      cutOffs ? [verticalGuide(`${level} ${one}`, cutOffs[key][`${level}CutOff`], y, { slot })] : [],
    ),
  );
  if (threshold != null)
    guides.push(verticalGuide(`Threshold ${significant(threshold)}`, threshold, y, { tone: 'ink' }));
  const scale = { distance: 'Distance', similarity: 'Similarity' }[direction?.toLowerCase() ?? ''] ?? 'Score';
  const x = linearAxis(scale, [...edges, ...guides.map(({ points }) => points[0].x)]);
  return {
    title: name ? `Scores of ${name}` : 'Score distributions',
    caption: `${count(sum(matches))} match and ${count(sum(nonMatches))} non-match scores.${cutOffs ? ' Pairs are chosen from the tails beyond the lines.' : ''}`,
    legend: legendOf(areas),
    panels: [linePanel({ x, y, series: [...guides, ...areas], aspect: 0.45 })],
    table: {
      columns: ['from', 'to', 'matches', 'non_matches'],
      rows: matches.map((pairs, bin) => [edges[bin], edges[bin + 1], pairs, nonMatches[bin]]),
    },
  };
}

interface RankCurve {
  name: string;
  ranks: readonly { rank: number; hitRate: number }[];
}

export function rankFigure(curves: readonly RankCurve[]): Figure {
  const series = curves.map(({ name, ranks }): Series => ({
    kind: ranks.length > 20 ? 'line' : 'joined dots',
    label: name,
    style: { algorithm: name },
    points: ranks.map(({ rank, hitRate }) => ({ x: rank, y: hitRate })),
  }));
  const ranks = series.flatMap(({ points }) => points.map(({ x }) => x));
  const last = max(ranks) ?? 1;
  const x = last > 20 ? logAxis('Rank (log scale)', 1, last) : countAxis('Rank', ranks);
  return {
    title: 'Identification by rank',
    caption: 'The share of probes whose match is at this rank or better. A tie counts against the probe.',
    legend: legendOf(series),
    panels: [linePanel({ x, y: rateAxis('Hit rate'), series })],
    table: {
      columns: ['algorithm', 'rank', 'hit_rate'],
      rows: curves.flatMap(({ name, ranks }) => ranks.map(({ rank, hitRate }) => [name, rank, hitRate])),
    },
  };
}

interface LeaderboardEntry {
  name: string;
  value: Maybe<number>;
  interval?: Maybe<Interval>;
}

/** Entries are drawn in the order given. */
export function leaderboardFigure(
  entries: readonly LeaderboardEntry[],
  { measure = 'AUC', rate = measure !== 'AUC' }: { measure?: string; rate?: boolean } = {},
): Figure {
  const rows = entries.map(({ name, value, interval }): IntervalRow => ({
    label: name,
    style: { algorithm: name },
    value,
    interval,
    note: rate ? percent(value, 2) : decimal(value, 4),
  }));
  const x = (rate ? rateAxis : linearAxis)(measure, spanOf(rows));
  return {
    title: `${measure} of each algorithm`,
    caption: entries.some(({ interval }) => interval)
      ? 'Lines are 95% intervals. Two may overlap and still differ in a paired test.'
      : undefined,
    panels: [intervalPanel({ x, rows })],
    table: {
      columns: ['algorithm', measure, 'low', 'high'],
      rows: entries.map(({ name, value, interval }) => [name, value, interval?.[0], interval?.[1]]),
    },
  };
}

interface ErrorRate {
  pairs: number;
  errors: number;
  rate?: Maybe<number>;
  interval?: Maybe<Interval>;
}

interface Errors {
  falseAccepts: ErrorRate;
  falseRejects: ErrorRate;
}

interface GroupErrors {
  name: string;
  attribute: string;
  threshold?: Maybe<number>;
  overall: Errors;
  groups: readonly (Errors & { group: string })[];
}

export function groupErrorsFigure({ name, attribute, threshold, overall, groups }: GroupErrors): Figure {
  const kinds = [
    ['falseAccepts', 'False accept rate'],
    ['falseRejects', 'False reject rate'],
  ] as const;
  const at = threshold == null ? '' : ` (${significant(threshold)})`;
  return {
    title: `Errors of ${name} by ${attribute}`,
    caption: `All groups share one threshold${at}. Lines are 95% intervals; the upright line is the rate over all pairs.`,
    panels: kinds.map(([kind, label]) => {
      const rows = groups.map(({ group, [kind]: { rate, interval } }): IntervalRow => ({
        label: group,
        style: { algorithm: name },
        value: rate,
        interval,
        note: smallPercent(rate),
      }));
      const reference = overall[kind].rate;
      return intervalPanel({ x: rateAxis(label, [0, reference, ...spanOf(rows)]), rows, reference });
    }),
    table: {
      columns: [attribute, 'measure', 'pairs', 'errors', 'rate', 'low', 'high'],
      rows: groups.flatMap((group) =>
        kinds.map(([kind, label]) => {
          const { pairs, errors, rate, interval } = group[kind];
          return [group.group, label.toLowerCase(), pairs, errors, rate, interval?.[0], interval?.[1]];
        }),
      ),
    },
  };
}
