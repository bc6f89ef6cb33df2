import { dot, ruleX, ruleY, text } from '@observablehq/plot';
import { max, range } from 'd3-array';
import type { Panel, Style } from '../figure';
import { shortened, textWidth } from '../figure/text';
import type { Interval, Maybe } from '../numbers';
import { plotScale, shareAlong, ticksThatFit, type Axis } from './axis';

export interface IntervalRow {
  label: string;
  style: Style;
  value: Maybe<number>;
  interval?: Maybe<Interval>;
  /** Written at the right, such as the value or a verdict. */
  note?: string;
  hollow?: boolean;
}

interface IntervalPanel {
  title?: string;
  x: Axis;
  rows: IntervalRow[];
  /** Where to draw a line through all rows. */
  reference?: Maybe<number>;
}

const rowHeight = 26;

export function spanOf(rows: IntervalRow[]): Maybe<number>[] {
  return rows.flatMap(({ value, interval }) => [value, ...(interval ?? [])]);
}

/** A row for each estimate: its name, a dot, and a line across its interval. */
export function intervalPanel({ title, x, rows, reference }: IntervalPanel): Panel {
  const along = (value: Maybe<number>): number | null => (value == null ? null : shareAlong(x, value));
  return {
    title,
    minWidth: 470,
    plot({ width, theme, penFor }) {
      const names = rows.map(({ label }) => shortened(label, width * 0.3));
      const notes = rows.map(({ note = '' }) => shortened(note, width * 0.3));
      const marginLeft = Math.ceil(Math.max(24, 12 + (max(names, (name) => textWidth(name)) ?? 0)));
      const marginRight = Math.ceil(Math.max(24, 14 + (max(notes, (note) => textWidth(note)) ?? 0)));
      const length = width - marginLeft - marginRight;
      const y = range(rows.length);
      const colour = ({ style }: IntervalRow): string => penFor(style).colour;
      return {
        height: Math.max(1, rows.length) * rowHeight + 54,
        marginTop: 8,
        marginBottom: 46,
        marginLeft,
        marginRight,
        x: plotScale(x.label, ticksThatFit(x, length, 'x'), length + 2 * Math.min(marginLeft, marginRight)),
        y: { type: 'point', domain: y, axis: null },
        color: { type: 'identity' },
        marks: [
          ruleX(reference == null ? [] : [along(reference)], { stroke: theme.muted }),
          ruleY(rows, {
            y,
            x1: ({ interval }: IntervalRow) => along(interval?.[0]),
            x2: ({ interval }: IntervalRow) => along(interval?.[1]),
            stroke: colour,
            strokeWidth: 2,
          }),
          dot(rows, {
            y,
            x: ({ value }: IntervalRow) => along(value),
            r: 4,
            stroke: colour,
            strokeWidth: 2,
            fill: (row: IntervalRow) => (row.hollow ? theme.background : colour(row)),
          }),
          text(names, { y, text: names, frameAnchor: 'left', textAnchor: 'end', dx: -10 }),
          text(notes, {
            y,
            text: notes,
            frameAnchor: 'right',
            textAnchor: 'start',
            dx: 12,
            fill: theme.muted,
          }),
        ],
      };
    },
  };
}
