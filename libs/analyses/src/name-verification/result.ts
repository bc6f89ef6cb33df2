import type { AnovaTable, ParticipantMean } from '../experiment';

/** One point of Jenkins's figure 11: the mean over participants of their mean time for correct answers, in ms. */
export interface NameVerificationCell extends ParticipantMean {
  imageType: string;
  /** Valid where the name was the face's own. */
  cue: 'valid' | 'invalid';
  /** Null in `cells`, and for photos. */
  photosPerAverage: number | null;
  accuracy: number;
}

export interface NameVerificationResult {
  participants: number;
  /** Trials left out because the participant did not know the person. */
  unfamiliarTrials: number;
  cells: NameVerificationCell[];
  /** The same, split by the number of photos in an average. Empty where that is not given. */
  byPhotos: NameVerificationCell[];
  anova: AnovaTable;
  headline: string;
  methods: string;
}
