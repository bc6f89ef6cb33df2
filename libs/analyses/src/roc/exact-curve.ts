import { classSizes, curveUpTo, type Curve } from '@likeness/stats/curves';
import { DataError } from '@likeness/stats/errors';
import { completedCurve, mergeThresholds } from '@likeness/stats/ranking';
import { partOf, type OnProgress } from '../scores';
import { evenEdges, HISTOGRAM_BINS } from './histogram';
import { summed, type Team } from './team';

/** Up to this many pairs, every score is a threshold of the curve. */
const SMALL = 100_000;

/** Beyond it, evenly spaced thresholds give the curve points where there are no match scores. */
const EVEN_THRESHOLDS = 1000;

/** A prime, so that the sample keeps to no column of a matrix and no pattern of a list. */
const SAMPLE_STEP = 16_411;

/** With fewer pairs than this for each threshold, an index of the thresholds would not repay its making. */
const SORTED_BELOW = 12;

interface ExactCurve {
  /** Of similarities. Its last entry holds the failures. */
  curve: Curve;
  /** Thresholds of the curve that divide the scores into a histogram. */
  edges: number[];
}

export class OneClassError extends DataError {}

function requireBothClasses(name: string, curve: Curve): void {
  const { matches, nonMatches } = classSizes(curve);
  if (matches > 0 && nonMatches > 0) return;
  const found =
    matches + nonMatches === 0
      ? 'no pairs'
      : `only one class: ${matches} match pairs and ${nonMatches} non-match pairs`;
  throw new OneClassError(
    `${name} has ${found}.`,
    'A ROC needs both match and non-match pairs. Check the truth column or identities, and any filter or mask.',
  );
}

/** The first pass sorts the match scores. The second counts the non-matches between them. */
export async function exactCurve(team: Team, onProgress?: OnProgress): Promise<ExactCurve> {
  const small = team.source.count <= SMALL;
  const gathered = await team.run('gather', small ? 1 : SAMPLE_STEP, partOf(onProgress, 0, 0.3));
  const lowest = Math.min(...gathered.map(({ range }) => range[0]));
  const highest = Math.max(...gathered.map(({ range }) => range[1]));
  const edges = evenEdges(lowest, highest, HISTOGRAM_BINS);
  const sample = new Float64Array(gathered.flatMap((part) => part.sample)).sort();
  const others = small
    ? sample
    : new Float64Array([...edges, ...evenEdges(lowest, highest, EVEN_THRESHOLDS)]).sort();
  const { thresholds, matches } = mergeThresholds(
    gathered.splice(0).map((part) => part.matches),
    others,
  );
  team.fitIndex(thresholds.length);
  const counting = partOf(onProgress, 0.3, 1);
  const counts = await (small || team.source.count < SORTED_BELOW * thresholds.length
    ? team.run('countBySorting', thresholds, counting)
    : team.run('countBySearching', { thresholds, sample }, counting));
  const curve = completedCurve(
    { thresholds, matches },
    {
      between: summed(counts.map(({ between }) => between)),
      tied: summed(counts.map(({ tied }) => tied)),
    },
  );
  requireBothClasses(team.algorithm.name, curve);
  return { curve, edges };
}

/** The curve of the comparisons that did not fail. A class may be empty. */
export function withoutFailures(curve: Curve): Curve {
  const last = curve.matches.length - 1;
  if (curve.nonMatchesAbove[last] === curve.nonMatches[last - 1]) return curveUpTo(curve, last - 1);
  // Some non-matches lie below every threshold but the last.
  return {
    ...curve,
    matches: curve.matches.with(last, curve.matches[last - 1]),
    nonMatches: curve.nonMatches.with(last, curve.nonMatchesAbove[last]),
  };
}

export function countFailures({ matches, nonMatches, nonMatchesAbove }: Curve): number {
  const last = matches.length - 1;
  return matches[last] - matches[last - 1] + nonMatches[last] - nonMatchesAbove[last];
}
