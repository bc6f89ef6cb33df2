import type { RatingScale } from '@likeness/formats/data';
import type { BandPoint, Humans, Interval, RatePoint } from '../people';

export type Verdict = 'better' | 'worse' | 'undecided';

export interface AlgorithmComparison {
  name: string;
  /** Rated pairs on which it failed, and rated pairs that it was never given. */
  failed: number;
  unscored: number;
  /** On all rated pairs, and the same without its failures. */
  auc: number | null;
  aucWithoutFailures: number | null;
  /** The mean of its AUCs on each participant's pairs. */
  meanAuc: number | null;
  /** The same after its scores were put on each participant's scale. */
  meanAucOnScale: number | null;
  /** `meanAucOnScale` minus people's mean AUC on the same trials. Positive favours the algorithm. */
  difference: number | null;
  standardError: number | null;
  df: number | null;
  /** 95%, not adjusted for the number of algorithms. */
  interval: Interval | null;
  /** Holm-adjusted across algorithms. */
  p: number | null;
  unadjustedP: number | null;
  /** Null where no test is possible or fair, and `note` then says why. */
  verdict: Verdict | null;
  note: string | null;
  /** Ranges of false accept rate where its mean curve on people's scales lies above theirs. Not a test. */
  leads: Interval[];
  /** Its own ROC on the rated pairs, with a band from resampling identities, or else pairs. */
  curve: RatePoint[];
  band: BandPoint[];
  /** The verdict in words. */
  sentence: string;
}

/** One panel of O'Toole's figure 3. */
export interface ComparisonPanel {
  /** The attribute's value, or null for all trials. */
  group: string | null;
  pairs: number;
  matches: number;
  nonMatches: number;
  /** What the jackknife deleted, and how many there were. */
  unit: 'identity' | 'pair';
  units: number;
  medianPairsPerParticipant: number;
  humans: Humans;
  algorithms: AlgorithmComparison[];
  /** All the verdicts in one sentence. */
  headline: string;
}

export interface ConditionComparison {
  /** The experiment and exposure time, or null where there is only one or they were pooled. */
  condition: string | null;
  overall: ComparisonPanel;
  /** One for each value of `by`. */
  groups: ComparisonPanel[];
  /** A warning, where an algorithm does much better or worse on its whole score set. Absent if those were not given. */
  untypicalPairs?: string | null;
}

export interface ComparisonResult {
  scale: RatingScale;
  by: string | null;
  /** At least one. The one with the most participants comes first. */
  conditions: ConditionComparison[];
  /** What a reader must know to judge the result. */
  notes: string[];
  /** A paragraph for a paper's methods section. */
  methods: string;
}
