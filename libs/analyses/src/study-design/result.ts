/** A mean over people, with its 95% interval over people. */
export interface Estimate {
  mean: number;
  interval: [number, number];
}

export interface HitRate {
  hitRate: number;
  /** 95%, over people. */
  interval: [number, number];
}

export interface LeftOutPerson {
  identity: string;
  /** How many different photos they have. */
  photos: number;
  needed: number;
}

export interface StudyText {
  /** The finding, in one sentence. */
  headline: string;
  /** A paragraph for a paper, written from the parameters of this run. */
  methods: string;
}

export interface StudySummary extends StudyText {
  /** The identities that took part. */
  people: string[];
  leftOut: LeftOutPerson[];
  /** Photos that were set aside because the same file is filed under another person too. */
  disputed: { identity: string; photo: string }[];
}

export interface StudyRoc {
  auc: number;
  eer: number;
  points: { far: number; verificationRate: number }[];
}
