import type { Direction } from '@likeness/formats/data';
import type { ScoreHistogram } from '../scores';

export type Difficulty = 'easy' | 'difficult';

export interface ChosenPair {
  pair: string | null;
  probe: string | null;
  target: string | null;
  probeIdentity: string | null;
  targetIdentity: string | null;
  same: boolean;
  difficulty: Difficulty;
  score: number;
  /** The pair's own attributes, and its photos': `sex` where they agree, else `probe_sex` and `target_sex`. */
  attributes: Record<string, string>;
}

/** One class's scores after filtering, on the algorithm's own scale. */
export interface ClassSpread {
  count: number;
  mean: number;
  sd: number;
  /** The scores beyond which a pair is easy, or difficult. */
  easyCutOff: number;
  difficultCutOff: number;
}

export interface SelectionCell {
  same: boolean;
  difficulty: Difficulty;
  /** The value of the balanced attribute, if any. */
  group: string | null;
  available: number;
  chosen: number;
  /** Why the cell has fewer pairs than were asked for. */
  shortBecause: 'cut-off' | 'cap' | null;
  /** For a cell short by its cut-off: the cut-off, in SDs, that would fill it. Null if none would. */
  fillingCutOff: number | null;
}

export interface PairSelectionResult {
  algorithm: string;
  direction: Direction;
  perCell: number;
  cutOff: number;
  matches: ClassSpread;
  nonMatches: ClassSpread;
  /** Failed comparisons, which are never chosen. */
  failed: number;
  cells: SelectionCell[];
  pairs: ChosenPair[];
  histogram: ScoreHistogram;
}
