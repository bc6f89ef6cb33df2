/** The paired test of two algorithms' AUCs, on the pairs that both scored. */
export interface AlgorithmTest {
  first: string;
  second: string;
  matches: number;
  nonMatches: number;
  firstAuc: number;
  secondAuc: number;
  /** First minus second. */
  difference: number;
  /** Null, as are `statistic` and `p`, where there are too few pairs or people to estimate the error. */
  interval: [number, number] | null;
  /** t, or z under DeLong. */
  statistic: number | null;
  /** Null under DeLong. */
  df: number | null;
  p: number | null;
  /** Holm-adjusted over the tests made together. */
  adjustedP: number | null;
  method: 'identities' | 'delong';
}
