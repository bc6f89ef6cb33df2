import type { Estimate, StudySummary } from '../study-design';

/** Errors are root mean square differences in grey levels (0 to 255) over the face. */
export interface ConvergenceLevel {
  photos: number;
  /** Of a subset's average against the reference, which contains the subset. */
  error: Estimate;
  /** What `error` would be if each photo were the reference plus independent noise. */
  noise: number;
  /** Between the averages of two subsets that share no photo. */
  independent: Estimate;
}

export interface ConvergenceResult extends StudySummary {
  study: 'convergence';
  referencePhotos: number;
  levels: ConvergenceLevel[];
  /** In the order of `levels`. */
  byPerson: { identity: string; errors: number[] }[];
}
