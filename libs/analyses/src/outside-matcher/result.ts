import type { HitRate, StudyRoc, StudySummary } from '../study-design';

/** Single photos, each person's average, and each person's average of only the photos that were missed. */
export type ProbeKind = 'photos' | 'averages' | 'missed-averages';

export interface ProbeResult extends HitRate {
  kind: ProbeKind;
  probes: number;
  hits: number;
  /** Comparisons that the matcher failed. They rank below every other. */
  failed: number;
  roc: StudyRoc;
}

export interface OutsideMatcherResult extends StudySummary {
  study: 'outside-matcher';
  chance: number;
  /** 'missed-averages' is present once the second round has been scored. */
  hitRates: ProbeResult[];
}
