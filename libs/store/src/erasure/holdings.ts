import type { Erased, NamedScoreSet } from '../scores';
import { Wording } from './wording';

/** What a project holds of one person or participant. */
export interface Holdings {
  /** Every name that they go by. */
  names: string[];
  /** Finds those, and the names of their photos. */
  wording: Wording;
  participantIds: string[];
  identityIds: string[];
  photos: { id: string; name: string; identity: string | null }[];
  pairIds: number[];
  pairSetIds: string[];
  experimentIds: string[];
  scoreSets: (NamedScoreSet & { erasedCount: number })[];
  erased: Erased;
  /** Where they may be, though Likeness cannot tell. */
  doubts: string[];
}

export const NOTHING: Holdings = {
  names: [],
  wording: new Wording([]),
  participantIds: [],
  identityIds: [],
  photos: [],
  pairIds: [],
  pairSetIds: [],
  experimentIds: [],
  scoreSets: [],
  erased: { isPhoto: () => false, isPair: () => false },
  doubts: [],
};
