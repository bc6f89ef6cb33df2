import { correlationTest } from '@likeness/stats/correlation';
import { mean, rollups } from 'd3-array';
import { saidSame, type Ratings } from '../trials';
import { fixed, describeP } from '../wording';
import type { Fatigue, Trend } from './result';

/** How the two rates, over the participants who answered at each trial number, go with that number. */
export function fatigueOf({ scale, pairs, trials }: Ratings, rows: Int32Array): Fatigue | null {
  const numbers = trials.trial;
  const numbered = rows.filter((row) => Number.isFinite(numbers?.[row]));
  if (!numbers || numbered.length === 0) return null;

  const [falseAcceptRate, verificationRate] = [0, 1].map((truth): Trend => {
    const points = rollups(
      numbered.filter((row) => pairs.same[trials.pair[row]] === truth),
      (atNumber) => mean(atNumber, (row) => Number(saidSame(scale, trials.rating[row]))) as number,
      (row) => numbers[row],
    )
      .map(([trial, rate]) => ({ trial, rate }))
      .sort((a, b) => a.trial - b.trial);
    const correlation = correlationTest(
      Float64Array.from(points, ({ trial }) => trial),
      Float64Array.from(points, ({ rate }) => rate),
    );
    return { points, correlation };
  });
  const sentence = `The verification rate ${describe(verificationRate)}, and the false accept rate ${describe(falseAcceptRate)}.`;
  return { verificationRate, falseAcceptRate, sentence };
}

function describe({ correlation }: Trend): string {
  if (correlation === null) return 'gave no correlation with trial number';
  const { r, df, p } = correlation;
  const change = p >= 0.05 ? 'showed no clear trend' : r > 0 ? 'rose' : 'fell';
  return `${change} over the trials (r(${df}) = ${fixed(r, 2)}, ${describeP(p)})`;
}
