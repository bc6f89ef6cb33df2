import type { StudySummary } from '../study-design';

export interface PhotoFit {
  identity: string;
  /** The photo's name. */
  photo: string;
  photoId: string;
  /** Where the photo lies, from a typical photo of this person (0) to a typical photo of someone else (1). */
  misfit: number;
  flagged: boolean;
  /** The other person whom it fits better than its own, if any. */
  resembles: string | null;
}

export interface IntrudersResult extends StudySummary {
  study: 'intruders';
  matcher: string;
  /** Photos whose misfit is above this are flagged. */
  threshold: number;
  /** The flagged photos, most suspect first. */
  suspects: PhotoFit[];
  /** Every photo of each person, worst fit first. */
  byPerson: { identity: string; photos: PhotoFit[] }[];
}
