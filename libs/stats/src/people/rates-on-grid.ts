import { ascending, quantileSorted, range } from 'd3-array';
import type { Random } from '../random';
import type { LocalUnits } from './auc-deletions';
import type { Ranking } from './ranking';

/** The false accept rates at which curves are averaged. */
export const FAR_GRID = range(101).map((step) => step / 100);

/**
 * The curve drawn with straight lines, read at each rate of the grid; the top of a vertical stretch counts.
 * Null without both classes.
 */
export function verificationRates(
  { order, blockEnds }: Ranking,
  same: Uint8Array,
  weights?: Float64Array,
): Float64Array | null {
  let [matches, nonMatches] = [0, 0];
  for (let trial = 0; trial < same.length; trial++) {
    if (same[trial]) matches += weights ? weights[trial] : 1;
    else nonMatches += weights ? weights[trial] : 1;
  }
  if (matches === 0 || nonMatches === 0) return null;

  const rates = new Float64Array(FAR_GRID.length).fill(1);
  let [hits, falseAccepts, step] = [0, 0, 0];
  for (let block = blockEnds.length - 1; block >= 0; block--) {
    const hitsBefore = hits;
    const farBefore = falseAccepts / nonMatches;
    for (let place = block > 0 ? blockEnds[block - 1] : 0; place < blockEnds[block]; place++) {
      const weight = weights ? weights[order[place]] : 1;
      if (same[order[place]]) hits += weight;
      else falseAccepts += weight;
    }
    const far = falseAccepts / nonMatches;
    for (; FAR_GRID[step] < far; step++) {
      const along = (FAR_GRID[step] - farBefore) / (far - farBefore);
      rates[step] = (hitsBefore + along * (hits - hitsBefore)) / matches;
    }
  }
  return rates;
}

const RESAMPLES = 300;

/** Pointwise 95% limits from resampling units: a pair weighs its unit's count, or the product of its two. */
export function resampledBand(
  ranking: Ranking,
  same: Uint8Array,
  { first, second, ids }: LocalUnits,
  random: Random,
): [number, number][] {
  const counts = new Int32Array(ids.length);
  const weights = new Float64Array(same.length);
  const curves: Float64Array[] = [];
  for (let resample = 0; resample < RESAMPLES; resample++) {
    counts.fill(0);
    for (let draw = 0; draw < counts.length; draw++) counts[Math.floor(random() * counts.length)]++;
    for (let pair = 0; pair < weights.length; pair++) {
      weights[pair] = counts[first[pair]] * (second[pair] < 0 ? 1 : counts[second[pair]]);
    }
    const rates = verificationRates(ranking, same, weights);
    if (rates) curves.push(rates);
  }
  if (curves.length === 0) return [];
  return FAR_GRID.map((_, step) => {
    const rates = curves.map((curve) => curve[step]).sort(ascending);
    return [quantileSorted(rates, 0.025) as number, quantileSorted(rates, 0.975) as number];
  });
}
