export interface PairDisagreement {
  pair: string;
  probe: string | null;
  target: string | null;
  same: boolean;
  ratings: number;
  /** On the experiment's own scale. */
  meanRating: number;
  /** Null for a failed comparison. */
  score: number | null;
  /** Where the pair ranks among the rated pairs, from 0 (least alike) to 1 (most alike). */
  peopleRank: number;
  algorithmRank: number;
  /** Whose rank is nearer the truth. */
  favours: 'people' | 'algorithm';
}

export interface AlgorithmDisagreement {
  name: string;
  /** Spearman's correlation of its scores with the mean ratings. */
  rankCorrelation: number | null;
  /** The widest gap in rank first. */
  pairs: PairDisagreement[];
}

export interface DisagreementResult {
  /** The experiment and exposure time used, where there were several. */
  condition: string | null;
  pairs: number;
  algorithms: AlgorithmDisagreement[];
}
