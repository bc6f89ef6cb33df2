import type { HitRate, StudyRoc, StudySummary } from '../study-design';

export interface FormatResult extends HitRate {
  /** Photos enrolled for each person. */
  photos: number;
  roc: StudyRoc;
}

export interface RecognitionResult extends StudySummary {
  study: 'recognition';
  /** The matcher's name, for a legend. */
  matcher: string;
  chance: number;
  /** Each person is enrolled as one average. */
  hitRates: FormatResult[];
  /** The control: the same photos are enrolled separately, and the nearest one wins. */
  separateHitRates: FormatResult[];
  /** In the order of `hitRates`. */
  byPerson: { identity: string; hitRates: number[] }[];
}
