import type { AnovaRow } from '@likeness/stats/anova';
import type { Interval } from '../people';

/** A mean over participants. The error and the 95% interval are null with one participant. */
export interface ParticipantMean {
  participants: number;
  mean: number;
  standardError: number | null;
  interval: Interval | null;
}

/** One bar of O'Toole's figure 2. */
export interface DPrimeCell extends ParticipantMean {
  /** The value of the result's `factor`, or null where there is none. */
  level: string | null;
  meanHitRate: number;
  meanFalseAlarmRate: number;
  meanCriterion: number;
}

export interface AnovaEffect extends AnovaRow {
  /** As a paper would give it. */
  sentence: string;
}

export interface AnovaTable {
  within: string[];
  between: string[];
  participants: number;
  /** Those without a d′ in every cell, or without a value of a between factor. */
  leftOut: string[];
  effects: AnovaEffect[];
  /** Why there are no effects, where the data cannot give them. */
  note: string | null;
}

export interface Trend {
  /** The rate over participants at each trial number. */
  points: { trial: number; rate: number }[];
  /** Null with fewer than three points, or a constant rate. */
  correlation: { r: number; df: number; p: number; interval: Interval | null } | null;
}

export interface Fatigue {
  verificationRate: Trend;
  falseAcceptRate: Trend;
  sentence: string;
}

export interface ReactionTimeCell extends ParticipantMean {
  level: string | null;
  same: boolean;
}

/** One experiment at one exposure time. */
export interface ConditionResult {
  /** Null where there is only one. */
  condition: string | null;
  participants: number;
  dPrime: DPrimeCell[];
  anova: AnovaTable;
  /** Null without trial numbers. */
  fatigue: Fatigue | null;
  /** Of correct answers, in milliseconds. */
  reactionTimes: ReactionTimeCell[];
}

export interface ConditionContrast {
  conditions: [string, string];
  /** Mean d′ in the first minus that in the second. */
  difference: number;
  interval: Interval;
  t: number;
  df: number;
  /** Holm-adjusted across the contrasts. */
  p: number;
  sentence: string;
}

export interface ExperimentResult {
  /** The attribute along figure 2's axis, usually difficulty. */
  factor: string | null;
  conditions: ConditionResult[];
  /** Null with one condition. */
  across: { anova: AnovaTable; contrasts: ConditionContrast[] } | null;
  headline: string;
  methods: string;
}

export interface Exclusion {
  participant: string;
  rule: 'too fast' | 'unfinished';
  reason: string;
}
