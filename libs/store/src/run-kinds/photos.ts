import type { RunKind } from '../runs';

export interface ImportPhotosParameters {
  uploadIds: string[];
  /** Whether points were placed before or after EXIF rotation. */
  pointFrame: 'displayed' | 'stored';
  /** Whose the photos are, in place of what their folders say. */
  person?: string;
  /** Whether to find landmarks for the photos that come without. */
  detect: boolean;
}

export interface ImportProblem {
  file: string;
  message: string;
  remedy: string;
}

export interface ImportPhotosResult {
  photosAdded: number;
  photosHeld: number;
  peopleAdded: number;
  landmarksAdded: number;
  described: number;
  copies: number;
  problems: ImportProblem[];
}

export const importPhotosRun: RunKind<ImportPhotosParameters, ImportPhotosResult> = {
  name: 'import-photos',
  methodVersion: 1,
  title: ({ uploadIds: { length } }) => `Import photos from ${length} ${length === 1 ? 'file' : 'files'}`,
};

export interface FindLandmarksParameters {
  photoIds: string[];
  /** Whether what is found takes the place of landmarks that a photo has. They are kept as an earlier version. */
  replace: boolean;
}

export const findLandmarksRun: RunKind<FindLandmarksParameters, object> = {
  name: 'find-landmarks',
  methodVersion: 1,
  title: ({ photoIds: { length } }) => `Find landmarks in ${length} ${length === 1 ? 'photo' : 'photos'}`,
};
