/** Keeps the pairs whose attribute has one of the values. */
export interface AttributeCondition {
  attribute: string;
  values: string[];
  /** Whose attribute. By default the pair's own where it has one by that name, and otherwise both photos'. */
  side?: 'probe' | 'target' | 'both';
}

export interface PairFilter {
  /** All must hold. */
  where?: AttributeCondition[];
  /** Attributes on which a pair's two photos must agree. */
  sharing?: string[];
}

export interface AvailableAttribute {
  name: string;
  of: 'pair' | 'photo';
  values: string[];
}

/** A pair is named by `pair`, or by `probe` and `target`. */
export interface PairName {
  pair?: string | null;
  probe?: string | null;
  target?: string | null;
}

/** Equal bins on the algorithm's own scale, with ascending edges: one more edge than counts. Failures are in none. */
export interface ScoreHistogram {
  edges: number[];
  matches: number[];
  nonMatches: number[];
}

export type OnProgress = (fraction: number) => void;
