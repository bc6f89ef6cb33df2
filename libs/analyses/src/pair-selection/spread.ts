import type { AlgorithmScores } from '@likeness/formats/data';
import { classSizes, firstIndex, type Curve } from '@likeness/stats/curves';
import { MATCH, NON_MATCH } from '@likeness/stats/ranking';
import { forEachRun, type OnProgress, type PairSource } from '../scores';

/** Of one class's finite similarities. */
export interface Spread {
  count: number;
  mean: number;
  sd: number;
}

/** A score near a class's median. Sums taken about it lose no digits, however far from zero the scores lie. */
function middleOf(curve: Curve, kind: 'matches' | 'nonMatches'): number {
  const entry = firstIndex(curve.thresholds.length, (i) => curve[kind][i] >= classSizes(curve)[kind] / 2);
  return Math.abs(curve.thresholds[entry]) < Number.MAX_VALUE ? curve.thresholds[entry] : 0;
}

/** The spread of the non-matches and of the matches. The curve must be without failures. */
export function spreadsOf(
  source: PairSource,
  algorithm: AlgorithmScores,
  curve: Curve,
  onProgress?: OnProgress,
): Spread[] {
  const totals = [
    { kind: NON_MATCH, middle: middleOf(curve, 'nonMatches'), count: 0, sum: 0, squares: 0 },
    { kind: MATCH, middle: middleOf(curve, 'matches'), count: 0, sum: 0, squares: 0 },
  ];
  forEachRun(
    source,
    algorithm,
    ({ length, scores, classes }) => {
      for (const total of totals) {
        const { kind, middle } = total;
        let [count, sum, squares] = [0, 0, 0];
        for (let i = 0; i < length; i++) {
          if (classes[i] !== kind || !(Math.abs(scores[i]) < Number.MAX_VALUE)) continue;
          count++;
          sum += scores[i] - middle;
          squares += (scores[i] - middle) ** 2;
        }
        total.count += count;
        total.sum += sum;
        total.squares += squares;
      }
    },
    onProgress,
  );
  return totals.map(({ middle, count, sum, squares }) => {
    const sd = count > 1 ? Math.sqrt(Math.max(0, squares - sum ** 2 / count) / (count - 1)) : 0;
    if (sd === 0) return { count, mean: middle, sd };
    // The last bits of a sum depend on the order of the rows, so they are rounded away.
    const grain = 2 ** (Math.floor(Math.log2(sd)) - 36);
    const rounded = (value: number): number => Math.round(value / grain) * grain;
    return { count, mean: middle + rounded(sum / count), sd: rounded(sd) };
  });
}
