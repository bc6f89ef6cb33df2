export interface ErrorRate {
  pairs: number;
  errors: number;
  /** Null, as is the interval, where there are no pairs. */
  rate: number | null;
  interval: [number, number] | null;
}

export interface GroupErrors {
  /** The attribute's value, or both values, as in "female / male", where the two photos differ. */
  group: string;
  falseAccepts: ErrorRate;
  falseRejects: ErrorRate;
}

export interface GroupErrorsResult {
  name: string;
  attribute: string;
  /** Shared by all groups, on the algorithm's own scale. Null where the target lets nothing be accepted. */
  threshold: number | null;
  /** The overall false accept rate that set the threshold, unless the threshold was given. */
  far: number | null;
  intervalMethod: 'identities' | 'pairs';
  overall: GroupErrors;
  groups: GroupErrors[];
}
