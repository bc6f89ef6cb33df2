import type { ScaleOptions } from '@observablehq/plot';
import normalQuantile from '@stdlib/stats-base-dists-normal-quantile';
import { extent, nice, range, ticks, tickStep } from 'd3-array';
import { shortened, textWidth } from '../figure/text';
import { decimal, percent, significant, smallPercent, type Maybe } from '../numbers';

export interface Axis {
  label: string;
  domain: [number, number];
  /** Takes a value to where it lies along the axis, in any unit. */
  warp(value: number): number;
  /** Candidates, of which those that would collide are dropped. */
  ticks(length: number): number[];
  format(value: number, length: number): string;
}

type Format = (value: number) => string;

const asItIs = (value: number): number => value;
const exactly: Format = (value) => significant(value, 10);

/** Spans the values, out to round ends. */
export function linearAxis(label: string, values: Maybe<number>[], asPercent = false): Axis {
  const [low = 0, high = 1] = extent(values, (value) => value ?? undefined);
  const room = high - low > 1e-12 * Math.abs(high) ? 0 : Math.abs(low) / 10 || 1;
  const domain = nice(low - room, high + room, 6);
  const wanted = (length: number): number => Math.max(4, length / 90);
  return {
    label,
    domain,
    warp: asItIs,
    ticks: (length) => ticks(...domain, wanted(length)),
    format(value, length) {
      const step = tickStep(...domain, wanted(length)) * (asPercent ? 100 : 1);
      const digits = Math.max(0, -Math.floor(Math.log10(step) + 1e-9));
      if (digits > 10 || step > 1e9) return value.toExponential();
      return asPercent ? percent(value, digits) : decimal(value, digits);
    },
  };
}

export function rateAxis(label: string, values: Maybe<number>[] = [0, 1]): Axis {
  const axis = linearAxis(label, values, true);
  return axis.domain[0] < 0 || axis.domain[1] > 1 ? linearAxis(label, [0, 1], true) : axis;
}

/** Has ticks at whole numbers only, and room for the marks at its ends. */
export function countAxis(label: string, values: number[]): Axis {
  const levels = [...new Set(values)].sort((a, b) => a - b);
  const [low = 0, high = 1] = extent(levels);
  const room = (high - low) * 0.04 || 1;
  const whole = (length: number): number[] => ticks(low, high, length / 70).filter(Number.isInteger);
  return {
    label,
    domain: [low - room, high + room],
    warp: asItIs,
    ticks: (length) => (levels.length <= 12 ? levels : whole(length)),
    format: exactly,
  };
}

/** Category i lies at i. */
export function categoryAxis(label: string, names: string[]): Axis {
  return {
    label,
    domain: [-0.5, Math.max(1, names.length) - 0.5],
    warp: asItIs,
    ticks: () => range(names.length),
    format: (index, length) => shortened(names[index], length / names.length - 10),
  };
}

function powersOfTen(low: number, high: number): number[] {
  return range(Math.floor(Math.log10(low)), Math.log10(high) + 1e-9).map((power) => Number(`1e${power}`));
}

/** From the power of ten at or below `low`. */
export function logAxis(label: string, low: number, high: number, format = exactly): Axis {
  const powers = powersOfTen(low, high);
  const between = powers.length > 3 ? [1] : [1, 2, 5];
  const marks = powers.flatMap((power) => between.map((step) => power * step)).filter((mark) => mark <= high);
  return { label, domain: [powers[0], high], warp: Math.log10, ticks: () => marks, format };
}

/** Writes the ticks of an axis that reaches down to `low`. Past a few zeros, percentages have to be counted out. */
export function rateFormat(low: number): Format {
  if (low >= 1e-5) return smallPercent;
  const raised = (digit: string): string => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(digit)];
  return (rate) =>
    rate >= 0.01 ? exactly(rate) : `10⁻${String(Math.round(-Math.log10(rate))).replace(/\d/g, raised)}`;
}

/** Normal deviates, on which normally distributed scores give a straight DET curve. */
export function probitAxis(label: string, low: number, high: number, format = rateFormat(low)): Axis {
  const marks = [...powersOfTen(Math.min(low, 0.01), 0.01), 0.05, 0.2, 0.5, 0.8, 0.95, 0.99];
  const top = marks.find((mark) => mark >= high) ?? 0.99;
  return {
    label,
    domain: [marks[0], top],
    warp: (rate) => normalQuantile(rate, 0, 1),
    ticks: () => marks.filter((mark) => mark <= top),
    format,
  };
}

/** The slack is for a value that rounding has put just past a round end. */
export function isWithin({ domain: [low, high] }: Axis, value: number): boolean {
  return value >= low - 1e-9 * Math.abs(low) && value <= high + 1e-9 * Math.abs(high);
}

/** How far along the axis a value lies, from 0 to 1. A value beyond an end is held at it. */
export function shareAlong({ domain: [low, high], warp }: Axis, value: number): number {
  return (warp(Math.min(high, Math.max(low, value))) - warp(low)) / (warp(high) - warp(low));
}

interface Tick {
  at: number;
  text: string;
}

export function ticksThatFit(axis: Axis, length: number, direction: 'x' | 'y'): Tick[] {
  const all = axis
    .ticks(length)
    .map((value) => ({ at: shareAlong(axis, value), text: axis.format(value, length) }));
  const reach = ({ text }: Tick): number => (direction === 'x' ? textWidth(text) / 2 + 3 : 8);
  const kept: Tick[] = [];
  for (const tick of all) {
    const last = kept.at(-1);
    if (!last || (tick.at - last.at) * length >= reach(tick) + reach(last)) kept.push(tick);
  }
  return kept;
}

/** Plot's scale for values that went through `shareAlong`. */
export function plotScale(label: string, marks: Tick[], room: number): ScaleOptions {
  return {
    type: 'linear',
    domain: [0, 1],
    label: shortened(label, room),
    labelAnchor: 'center',
    labelArrow: 'none',
    ticks: marks.map(({ at }) => at),
    tickFormat: (_: number, index: number) => marks[index].text,
    tickSize: 0,
    tickPadding: 8,
    grid: true,
  };
}
