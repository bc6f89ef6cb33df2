import type { Direction } from '@likeness/formats/data';
import type { RateAtFar } from '@likeness/stats/curves';
import type { OnProgress, PairFilter, ScoreHistogram } from '../scores';

export interface RocOptions {
  /** Target false accept rates. */
  fars?: number[];
  intervals?: boolean;
  /** Resamples of pairs for a percentile interval of the AUC, beside the usual one. */
  bootstrap?: number;
  filter?: PairFilter;
  seed?: number;
  onProgress?: OnProgress;
}

export interface CurvePoint {
  far: number;
  verificationRate: number;
  /** On the algorithm's own scale. Null at (0, 0), and at (1, 1) where that takes in the failures. */
  threshold: number | null;
}

/** The 95% interval of the verification rate at one false accept rate. */
export interface BandPoint {
  far: number;
  low: number;
  high: number;
}

export interface OperatingPoint extends RateAtFar {
  interval: [number, number] | null;
}

export interface RocFigures {
  matches: number;
  nonMatches: number;
  auc: number;
  eer: number;
  atFar: OperatingPoint[];
}

export interface RocResult extends RocFigures {
  name: string;
  direction: Direction;
  /** True where neither the file nor the user gave the direction. */
  directionAssumed: boolean;
  /** Failed comparisons. They are among `matches` and `nonMatches`, ranked below every score. */
  failed: number;
  /** Null where nothing failed, or where a whole class did. */
  withoutFailures: RocFigures | null;
  aucInterval: [number, number] | null;
  aucStandardError: number | null;
  aucBootstrapInterval: [number, number] | null;
  /** 'delong' takes pairs to be independent, and is used only where identities are unknown. */
  intervalMethod: 'identities' | 'delong' | null;
  identities: number | null;
  /** Thinned for drawing on linear, log and DET axes, from (0, 0) to (1, 1). Each point is exact. */
  points: CurvePoint[];
  /** By rising false accept rate. Empty without intervals. */
  band: BandPoint[];
  histogram: ScoreHistogram;
}
