import { randomBeta, randomBinomial } from 'd3-random';
import { classSizes, firstIndex, rateAtFar, type Curve } from '../curves';
import type { Random } from '../random';

export const RESAMPLES = 300;

/**
 * The verification rate in resamples of independent pairs, with the threshold refitted. No pair need be drawn: the
 * rank of the highest rejected non-match follows a beta distribution, and the matches above it a binomial.
 */
export function ratesInPairResamples(curve: Curve, fars: number[], random: Random): Float64Array[] {
  const { matches, nonMatches } = classSizes(curve);
  const [beta, binomial] = [randomBeta.source(random), randomBinomial.source(random)];
  const highestRate = rateAtFar(curve, 1).verificationRate;
  return fars.map((far) => {
    const accepted = Math.floor(far * nonMatches * (1 + Number.EPSILON));
    const rank = beta(accepted + 1, Math.max(1, nonMatches - accepted));
    const rateAbove = (rejected: number): number =>
      curve.matches[firstIndex(curve.matches.length, (i) => curve.nonMatches[i] > rejected) - 1] / matches;
    return Float64Array.from({ length: RESAMPLES }, () => {
      const rate = accepted >= nonMatches ? highestRate : rateAbove(rank() * nonMatches);
      return binomial(matches, Math.min(rate, highestRate))() / matches;
    });
  });
}

/** The sizes of the runs in which the classes alternate, or tie. Order within a run cannot change the AUC. */
function runsOf({ matches, nonMatches, nonMatchesAbove }: Curve): { same: number[]; different: number[] } {
  const [same, different] = [[0], [0]];
  const add = (m: number, n: number): void => {
    const last = same.length - 1;
    if (m === 0 && same[last] === 0) different[last] += n;
    else if (n === 0 && (different[last] === 0 || m === 0)) same[last] += m;
    else {
      same.push(m);
      different.push(n);
    }
  };
  for (let i = 1; i < matches.length; i++) {
    add(0, nonMatchesAbove[i] - nonMatches[i - 1]);
    add(matches[i] - matches[i - 1], nonMatches[i] - nonMatchesAbove[i]);
  }
  return { same, different };
}

function drawPairs(draws: number, runOfPair: Uint32Array, drawn: Uint32Array, random: Random): void {
  const { length } = runOfPair;
  for (let i = 0; i < draws; i++) drawn[runOfPair[(random() * length) >>> 0]]++;
}

function twiceOrdered(same: Uint32Array, different: Uint32Array): number {
  let above = 0;
  let ordered = 0;
  for (let run = 0; run < same.length; run++) {
    ordered += different[run] * (2 * above + same[run]);
    above += same[run];
  }
  return ordered;
}

/** A function that redraws one class with replacement, and gives the number drawn from each run. */
function redrawer(sizes: number[], total: number, random: Random): () => Uint32Array {
  const drawn = new Uint32Array(sizes.length);
  const longest = sizes.reduce((best, size, run) => (size > sizes[best] ? run : best), 0);
  // The longest run, often most of the class, takes a single binomial draw.
  const runOfPair = new Uint32Array(total - sizes[longest]);
  let filled = 0;
  sizes.forEach((size, run) => run !== longest && runOfPair.fill(run, filled, (filled += size)));
  const outsideLongest = randomBinomial.source(random)(total, runOfPair.length / total);
  return () => {
    const draws = outsideLongest();
    drawn.fill(0)[longest] = total - draws;
    drawPairs(draws, runOfPair, drawn, random);
    return drawn;
  };
}

/** The AUC in resamples of pairs, stratified by class as in pROC. */
export function aucsInPairResamples(curve: Curve, resamples: number, random: Random): Float64Array {
  const { matches, nonMatches } = classSizes(curve);
  const runs = runsOf(curve);
  const redrawSame = redrawer(runs.same, matches, random);
  const redrawDifferent = redrawer(runs.different, nonMatches, random);
  return Float64Array.from(
    { length: resamples },
    () => twiceOrdered(redrawSame(), redrawDifferent()) / (2 * matches * nonMatches),
  );
}
