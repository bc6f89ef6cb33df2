import type { PairSelectionResult } from '@likeness/analyses/pair-selection';
import type { PairFilter } from '@likeness/analyses/scores';

export interface SelectionParameters {
  perCell: number;
  cutOff: number;
  seed: number;
  filter?: PairFilter;
  balanceBy?: string;
  maxPerPerson?: number;
}

/** What PairSet.selection holds. */
export type PairSelection = SelectionParameters & Omit<PairSelectionResult, 'pairs'>;
