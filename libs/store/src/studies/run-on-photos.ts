import { photosFingerprint } from '../photos';
import type { RunKind } from '../runs';

/** `aligned` says that the photos are cropped alike, so that no landmarks are used. */
export type OnPhotos<Parameters> = Parameters & { aligned: boolean };

/** A kind of run that reads all of a project's photos. */
export function runOnPhotos<Parameters extends object, Result>(
  name: string,
  methodVersion: number,
  title: string,
): RunKind<OnPhotos<Parameters>, Result> {
  return {
    name,
    methodVersion,
    title: (parameters) => ('matcher' in parameters ? `${title} (${parameters.matcher})` : title),
    inputs: async ({ aligned }, db, projectId) => ({
      Photos: await photosFingerprint(db, projectId, { aligned }),
    }),
  };
}
