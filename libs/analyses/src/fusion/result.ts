import type { Interval } from '../people';

export interface FusionPoint {
  /** How many people's ratings were averaged for each pair. 0 is the algorithm alone. */
  people: number;
  /** The mean over random teams. */
  auc: number;
  /** The middle 95% of teams. */
  range: Interval;
}

export interface FusionSeries {
  /** Null for people alone. */
  algorithm: string | null;
  points: FusionPoint[];
}

export interface FusionResult {
  /** The experiment and exposure time used, where there were several. */
  condition: string | null;
  participants: number;
  /** The pairs with enough ratings for the largest team. Every point uses the same ones. */
  pairs: number;
  series: FusionSeries[];
  headline: string;
  methods: string;
}
