import type { Direction, Labels, RatingScale } from '@likeness/formats/data';

/** The input of every analysis of people: three tables of columns, in any row order. */
export interface Ratings {
  scale: RatingScale;
  participants: Participants;
  pairs: RatedPairs;
  trials: Trials;
  algorithms: PairScores[];
}

export interface Participants {
  names: string[];
  /** One called `experiment` keeps its groups apart in a comparison. */
  attributes: Record<string, Labels>;
}

export interface RatedPairs {
  names: string[];
  /** 1 for a match pair, 0 for a non-match pair. */
  same: Uint8Array;
  probe?: Labels;
  target?: Labels;
  /** The two identity columns come together and share one `names`. */
  probeIdentity?: Labels;
  targetIdentity?: Labels;
  attributes: Record<string, Labels>;
}

/** NaN is a missing number. */
export interface Trials {
  /** Row numbers in `participants` and `pairs`. */
  participant: Int32Array;
  pair: Int32Array;
  /** On the experiment's own scale. */
  rating: Float64Array;
  trial?: Float64Array;
  rtMs?: Float64Array;
  /** Missing where viewing time was unlimited. */
  exposureMs?: Float64Array;
  attributes: Record<string, Labels>;
}

export interface PairScores {
  name: string;
  /** Null where nobody said. */
  direction: Direction | null;
  /** One for each row of `pairs`. NaN is a failed comparison. */
  scores: Float64Array;
  /** 1 where the algorithm was never given the pair, which is no failure. */
  unscored?: Uint8Array;
  /** The pairs were chosen by this algorithm's scores, so it gets no verdict on them. */
  chosePairs?: boolean;
}

/** What a column describes. */
export type AttributeLevel = 'participant' | 'pair' | 'trial';
