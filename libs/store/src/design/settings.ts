export interface Question {
  /** The participant attribute that the answer becomes. */
  name: string;
  prompt: string;
  kind: 'CHOICE' | 'NUMBER' | 'TEXT';
  options: string[];
  required: boolean;
}

/** What Design.settings holds. */
export interface DesignSettings {
  consent: string;
  instructions: string;
  questions: Question[];
  /** The words for ratings 1, 2 and so on. */
  scale: string[];
  highIsSame: boolean;
  exposureMs?: number;
  fixationMs: number;
  width: number;
  height: number;
  practiceTrials: number;
  seed: number;
  idParameter?: string;
  completionCode?: string;
  redirectUrl?: string;
  /** These three are for name verification. No `people` means everyone who has enough photos. */
  cueMs: number;
  photosPerAverage: number[];
  people: string[];
}

export const MAX_TRIALS = 2000;
export const MAX_NAMES = 300;
