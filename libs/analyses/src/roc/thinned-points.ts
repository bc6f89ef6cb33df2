import type { AlgorithmScores } from '@likeness/formats/data';
import { classSizes, firstIndex, type Curve } from '@likeness/stats/curves';
import { onOwnScale } from '../scores';
import type { CurvePoint } from './types';

const ALL_POINTS_UP_TO = 1000;

/** The most that a rate moves between drawn points, unless one threshold moves it further. */
const LINEAR_STEP = 1 / 200;
const LOGIT_STEP = 0.15;
const THRESHOLD_STEPS = 100;

/** Counts from 0 to the total, evenly spaced on a linear axis and on a logit axis, whose ends are log axes. */
function levels(total: number): number[] {
  const found: number[] = [];
  for (let count = 1; count < total;) {
    found.push(count);
    const odds = (count / (total - count)) * Math.exp(LOGIT_STEP);
    count = Math.max(
      count + 1,
      Math.floor(Math.min((total * odds) / (1 + odds), count + total * LINEAR_STEP)),
    );
  }
  return [...found, total];
}

function chosenEntries(curve: Curve, edges: number[], required: number[]): number[] {
  const { length } = curve.thresholds;
  if (length <= ALL_POINTS_UP_TO) return [...curve.thresholds.keys()];
  const chosen = new Set([0, length - 1]);
  // The entry before a jump is kept too, or the line would cut its corner.
  for (const counts of [curve.matches, curve.nonMatches]) {
    let previous = -1;
    for (const level of levels(counts[length - 1])) {
      const entry = firstIndex(length, (i) => counts[i] >= level);
      if (entry === previous || level === 1) chosen.add(entry - 1);
      chosen.add((previous = entry));
    }
  }
  const [lowest, span] = [edges[0], edges[edges.length - 1] - edges[0]];
  const even = Array.from({ length: THRESHOLD_STEPS }, (_, step) => lowest + (span * step) / THRESHOLD_STEPS);
  for (const threshold of [...even, ...required]) {
    chosen.add(
      Math.min(
        length - 1,
        firstIndex(length, (i) => curve.thresholds[i] <= threshold),
      ),
    );
  }
  return [...chosen].sort((a, b) => a - b);
}

function nextAbove(value: number): number {
  const number = Float64Array.of(value);
  new BigInt64Array(number.buffer)[0] += value < 0 ? -1n : 1n;
  return number[0];
}

/** The points to draw, among them those at the required thresholds. */
export function thinnedPoints(
  curve: Curve,
  edges: number[],
  required: number[],
  algorithm: AlgorithmScores,
): CurvePoint[] {
  const sizes = classSizes(curve);
  const points: CurvePoint[] = [];
  const add = (matches: number, nonMatches: number, threshold: number): void => {
    const [far, verificationRate] = [nonMatches / sizes.nonMatches, matches / sizes.matches];
    if (points.at(-1)?.far === far && points.at(-1)?.verificationRate === verificationRate) return;
    const own = Number.isFinite(threshold) ? onOwnScale(threshold, algorithm) : null;
    points.push({ far, verificationRate, threshold: own });
  };
  let previous = -1;
  for (const entry of chosenEntries(curve, edges, required)) {
    const rises = entry > 0 && curve.matches[entry] > curve.matches[entry - 1];
    if (rises && previous === entry - 1) {
      add(curve.matches[previous], curve.nonMatchesAbove[entry], nextAbove(curve.thresholds[entry]));
    }
    add(curve.matches[entry], curve.nonMatches[entry], curve.thresholds[entry]);
    previous = entry;
  }
  return points;
}
