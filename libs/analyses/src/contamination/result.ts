import type { Estimate, HitRate, StudySummary } from '../study-design';

export interface ContaminationLevel extends HitRate {
  /** How many of an average's photos show someone else. */
  intruders: number;
  /** The same, as a share of the average's photos. */
  share: number;
  /** From the pure average: the root mean square difference in grey levels (0 to 255) over the face. */
  distance: Estimate;
}

export interface ContaminatedPerson {
  identity: string;
  /** In the order of `levels`. */
  hitRates: number[];
  /** The first repeat's photos, by id. At level k, the first k intruders replace the last k of the base. */
  example: { base: string[]; intruders: string[] };
}

export interface ContaminationResult extends StudySummary {
  study: 'contamination';
  matcher: string;
  chance: number;
  photosPerAverage: number;
  /** The first is the pure average. */
  levels: ContaminationLevel[];
  /** The fewest intruders that cut the pure average’s hit rate by more than half, if any. */
  breakingPoint: { intruders: number; share: number } | null;
  byPerson: ContaminatedPerson[];
}
