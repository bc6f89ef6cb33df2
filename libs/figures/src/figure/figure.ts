import type { PlotOptions } from '@observablehq/plot';
import type { Table } from '../table';
import type { Pen, Style } from './pens';
import type { Theme } from './theme';

/** A plot, not yet drawn: the same one is drawn on a page, into a file and in a report. */
export interface Figure {
  title: string;
  /** What the marks mean, such as "Bands are 95% intervals". */
  caption?: string;
  legend?: LegendEntry[];
  panels: Panel[];
  /** The numbers that are drawn. */
  table: Table;
}

export interface Panel {
  title?: string;
  /** Panels stand side by side while each can have this many pixels. */
  minWidth?: number;
  plot(frame: Frame): PlotOptions & { height: number };
}

export interface Frame {
  width: number;
  theme: Theme;
  penFor(style: Style): Pen;
}

export interface LegendEntry {
  label: string;
  style: Style;
  shape?: 'line' | 'area';
}
