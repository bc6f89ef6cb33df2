import type { RatingScale } from '@likeness/formats/data';

export type Interval = [low: number, high: number];

export interface RatePoint {
  far: number;
  verificationRate: number;
}

/** The 95% limits of the verification rate at one false accept rate. */
export interface BandPoint {
  far: number;
  low: number;
  high: number;
}

/** Rates and what follows from them are null where the participant answered no pair of the class needed. */
export interface ParticipantResult {
  name: string;
  /** Answered trials of each class, and trials without a response. */
  matches: number;
  nonMatches: number;
  missing: number;
  auc: number | null;
  hitRate: number | null;
  falseAlarmRate: number | null;
  accuracy: number | null;
  dPrime: number | null;
  criterion: number | null;
  medianRtMs: number | null;
  curve: RatePoint[];
}

/** The three human summaries. They are null, with empty curves, where a class is absent. */
export interface Humans {
  /** Everyone who answered at least one trial. */
  participants: number;
  /** Those who answered both classes, and so count in the mean. */
  participantsInMean: number;
  leftOutOfMean: string[];
  /** Answered trials, and trials without a response. */
  trials: number;
  missing: number;
  meanAuc: number | null;
  /** With participants and pairs both random. Null with one participant. */
  meanAucInterval: Interval | null;
  pooledAuc: number | null;
  crowdAuc: number | null;
  meanAccuracy: number | null;
  meanDPrime: number | null;
  meanCriterion: number | null;
  meanCurve: RatePoint[];
  /** Over participants, on these pairs. Empty with one participant. */
  meanBand: BandPoint[];
  pooledCurve: RatePoint[];
  crowdCurve: RatePoint[];
}

export interface PeopleGroup {
  /** The attribute's value, or null for everyone. */
  group: string | null;
  pairs: number;
  humans: Humans;
  participants: ParticipantResult[];
}

export interface ConditionPeople {
  /** The experiment and exposure time, or null where there is only one or they were pooled. */
  condition: string | null;
  overall: PeopleGroup;
  groups: PeopleGroup[];
}

export interface PeopleResult {
  scale: RatingScale;
  by: string | null;
  /** At least one. The one with the most participants comes first. */
  conditions: ConditionPeople[];
}
