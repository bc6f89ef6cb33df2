// Pairs are summed in bins between candidate thresholds, for all resamples in one pass, so none is stored.
import { classSizes, firstIndex, type Curve } from '../curves';
import type { Random } from '../random';
import type { ResamplePlan } from '../ranking';
import { RESAMPLES } from './resample-pairs';

/** The column after the resamples weighs everyone once, and so counts the pairs that were weighed. */
const PLAIN_COLUMN = RESAMPLES;
const COLUMNS = Math.ceil((RESAMPLES + 1) / 16) * 16;

/** On the arcsine scale a bin is the same share of the rate's standard error everywhere along the curve. */
const WIDEST_BIN = Math.PI / 2 / 4096;

/** Past this many accepted non-matches, a sample of them gives a resample's false accept rate to about 0.3%. */
const ALL_WEIGHED_UP_TO = 250_000;

interface IdentityResampling extends ResamplePlan {
  /** The entry of the curve at which each bin ends. No threshold accepts the last bin. */
  ends: number[];
  /** Whether a bin joins several steps of the curve, which only curves with thousands of steps need. */
  joined: boolean[];
}

/** The entries at which the curve stops rising and turns towards more false accepts. */
function stepEnds({ matches, nonMatches }: Curve): number[] {
  const ends: number[] = [];
  for (let entry = 1; entry < matches.length - 1; entry++) {
    if (matches[entry] === matches[entry - 1]) continue;
    if (ends.length > 0 && nonMatches[entry] === nonMatches[ends[ends.length - 1]]) ends.pop();
    ends.push(entry);
  }
  return ends;
}

function binsOf(curve: Curve): Pick<IdentityResampling, 'ends' | 'joined'> {
  const { matches } = classSizes(curve);
  const ends: number[] = [];
  const joined: boolean[] = [];
  let mostMatches = -1;
  for (const entry of stepEnds(curve)) {
    if (curve.matches[entry] <= mostMatches) {
      ends[ends.length - 1] = entry;
      joined[ends.length - 1] = true;
      continue;
    }
    const start = Math.asin(Math.sqrt(curve.matches[ends.at(-1) ?? 0] / matches));
    mostMatches = matches * Math.sin(start + WIDEST_BIN) ** 2;
    ends.push(entry);
    joined.push(false);
  }
  return { ends: [...ends, curve.matches.length - 1], joined: [...joined, false] };
}

function drawIdentities(identities: number, random: Random): Uint8Array {
  const weights = new Uint8Array(identities * COLUMNS);
  const drawn = new Uint8Array(identities);
  for (let column = 0; column <= PLAIN_COLUMN; column++) {
    drawn.fill(column === PLAIN_COLUMN ? 1 : 0);
    if (column < PLAIN_COLUMN) for (let i = 0; i < identities; i++) drawn[(random() * identities) >>> 0]++;
    for (let i = 0; i < identities; i++) weights[i * COLUMNS + column] = drawn[i];
  }
  return weights;
}

/** The curve's last entry must hold the failures and nothing else, as one from `completedCurve` does. */
export function planIdentityResamples(curve: Curve, identities: number, random: Random): IdentityResampling {
  const { ends, joined } = binsOf(curve);
  const lastEntry = curve.matches.length - 1;
  const binOfSlot = new Uint16Array(2 * lastEntry + 1);
  const slotAt = (entry: number): number => 2 * (lastEntry - entry) + 1;
  ends.forEach((end, bin) => binOfSlot.fill(bin, slotAt(end), slotAt(ends[bin - 1] ?? 0)));
  const limits = Uint32Array.from(
    ends,
    (end) => Math.min(1, ALL_WEIGHED_UP_TO / curve.nonMatches[end]) * (2 ** 32 - 1),
  );
  return { columns: COLUMNS, weights: drawIdentities(identities, random), binOfSlot, limits, ends, joined };
}

/** The verification rate at each target in each resample that has both classes, with the threshold refitted. */
export function ratesInIdentityResamples(
  curve: Curve,
  { ends, joined }: IdentityResampling,
  weightsByBin: Uint32Array,
  fars: number[],
): Float64Array[] {
  const rates = fars.map((): number[] => []);
  const bins = ends.length;
  const [same, different] = [new Float64Array(bins + 1), new Float64Array(bins + 1)];
  const sizes = ends.map((end, bin) => curve.nonMatches[end] - curve.nonMatches[ends[bin - 1] ?? 0]);
  for (let resample = 0; resample < RESAMPLES; resample++) {
    for (let bin = 0; bin < bins; bin++) {
      const row = 2 * bin * COLUMNS;
      const weighed = weightsByBin[row + PLAIN_COLUMN];
      const weight = weighed === 0 ? sizes[bin] : (weightsByBin[row + resample] * sizes[bin]) / weighed;
      different[bin + 1] = different[bin] + weight;
      same[bin + 1] = same[bin] + weightsByBin[row + COLUMNS + resample];
    }
    if (same[bins] === 0 || different[bins] === 0) continue;
    fars.forEach((far, target) => {
      const last = firstIndex(bins, (bin) => different[bin] / different[bins] > far) - 1;
      const share = joined[last]
        ? (far * different[bins] - different[last]) / (different[last + 1] - different[last])
        : 0;
      rates[target].push((same[last] + share * (same[last + 1] - same[last])) / same[bins]);
    });
  }
  return rates.map((values) => new Float64Array(values));
}
