import type { HitRate, StudyText } from '../study-design';

export interface SimulationLevel {
  /** The standard deviation of the image dimensions. */
  noise: number;
  exemplars: HitRate;
  averages: HitRate;
}

export interface SimulationResult extends StudyText {
  study: 'simulation';
  chance: number;
  levels: SimulationLevel[];
}
