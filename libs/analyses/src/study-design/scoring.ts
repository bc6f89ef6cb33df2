import type { Face, Matcher, Scorer } from '@likeness/faces/matchers';
import { areaUnder, equalErrorRate, interpolatedRate, rocCurve } from '@likeness/stats/curves';
import { range } from 'd3-array';
import type { StudyRoc } from './result';

/** Enrols the gallery, and gives scores in which higher always means more alike. */
export async function similarityTo(matcher: Matcher, gallery: readonly Face[]): Promise<Scorer> {
  const score = await matcher.enrol(gallery);
  if (matcher.direction === 'similarity') return score;
  return async (probes) => {
    const rows = await score(probes);
    for (const row of rows) for (let i = 0; i < row.length; i++) row[i] = -row[i];
    return rows;
  };
}

/** A tie counts against the probe. A failed comparison (NaN) ranks below every other. */
export function isHit(similarities: Float64Array, own: number): boolean {
  const score = similarities[own];
  return !Number.isNaN(score) && similarities.every((other, i) => i === own || !(other >= score));
}

/** Evenly spaced on a log axis up to 0.1, and on a linear one from there. */
const drawnFars = [
  0,
  ...range(-40, -10).map((tenth) => 10 ** (tenth / 10)),
  ...range(5, 51).map((i) => i / 50),
];

export function studyRoc(matches: number[], nonMatches: number[]): StudyRoc {
  const curve = rocCurve(matches, nonMatches);
  const points = drawnFars
    .filter((far) => far === 0 || far >= 1 / nonMatches.length)
    .map((far) => ({ far, verificationRate: interpolatedRate(curve, far) }));
  return {
    auc: areaUnder(curve),
    eer: equalErrorRate(curve),
    points: [{ far: 0, verificationRate: 0 }, ...points],
  };
}
