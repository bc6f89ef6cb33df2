import type { AlgorithmScores } from '@likeness/formats/data';
import { firstIndex, type Curve } from '@likeness/stats/curves';
import { nice, pairs, ticks } from 'd3-array';
import { onOwnScale, signOf, type ScoreHistogram } from '../scores';

export const HISTOGRAM_BINS = 80;

/** Round numbers, ascending, that span the range in about so many steps. */
export function evenEdges(lowest: number, highest: number, steps: number): number[] {
  if (lowest > highest) return [];
  if (lowest === highest) return [lowest - 0.5, highest + 0.5];
  const roundable = highest - lowest > 1e-10 * Math.abs(highest) && Number.isFinite(highest - lowest);
  const edges = roundable ? ticks(...nice(lowest, highest, steps), steps).map((edge) => edge + 0) : [];
  return edges.length > 1 && edges.every(Number.isFinite) ? edges : [lowest, highest];
}

/** A bin holds its lower edge, and the two end bins whatever lies beyond them. */
export function histogramOf(
  curve: Curve,
  similarityEdges: number[],
  algorithm: AlgorithmScores,
): ScoreHistogram {
  const { thresholds, matches, nonMatches, nonMatchesAbove } = curve;
  const isDistance = signOf(algorithm) < 0;
  const countsAbove = similarityEdges.map((edge, index): [number, number] => {
    if (index === similarityEdges.length - 1) return [0, 0];
    const entry = firstIndex(thresholds.length, (i) => thresholds[i] <= (index === 0 ? -Infinity : edge));
    return index > 0 && thresholds[entry] === edge && !isDistance
      ? [matches[entry], nonMatches[entry]]
      : [matches[entry - 1], nonMatchesAbove[entry]];
  });
  const ascending = (values: number[]): number[] => (isDistance ? values.reverse() : values);
  return {
    edges: ascending(similarityEdges.map((edge) => onOwnScale(edge, algorithm))),
    matches: ascending(pairs(countsAbove, (from, to) => from[0] - to[0])),
    nonMatches: ascending(pairs(countsAbove, (from, to) => from[1] - to[1])),
  };
}
