import { findDesign } from '../design';
import type { RunKind } from '../runs';

export const prepareStimuliRun: RunKind<{ experiment: string; revision: number }, { images: number }> = {
  name: 'prepare-stimuli',
  methodVersion: 1,
  title: async ({ experiment }, db, projectId) =>
    `Prepare the images of ${(await findDesign(db, projectId, experiment)).experiment.name}`,
  // Prepared images are frozen, so later changes to the photos do not put them out of date.
  inputs: async ({ experiment }, db, projectId) => ({
    'Photos as frozen for the design': String((await findDesign(db, projectId, experiment)).revision),
  }),
};
