import type { Labels } from './labels';

/** One row per trial. A pair is named by `pair`, or by `probe` and `target`. NaN is a missing number. */
export interface TrialTable {
  count: number;
  participant: Labels;
  pair?: Labels;
  probe?: Labels;
  target?: Labels;
  probeIdentity?: Labels;
  targetIdentity?: Labels;
  /** On the experiment's own scale. */
  rating: Float64Array;
  /** 1 for a match pair, 0 for a non-match pair, -1 where the file does not say. */
  same?: Int8Array;
  trial?: Float64Array;
  rtMs?: Float64Array;
  exposureMs?: Float64Array;
  /** Every other column, whether it describes the pair, the participant or the trial. */
  attributes: Record<string, Labels>;
  /** What the reader left out or doubts, for the user. */
  warnings?: string[];
}

/** Either end may be the higher number. */
export interface RatingScale {
  sureSame: number;
  sureDifferent: number;
}
