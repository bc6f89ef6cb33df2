import type { SettlingResult } from '@likeness/analyses/settling';
import type { VariationResult } from '@likeness/analyses/variation';
import { standingsOf } from '../averages/standing';
import { StoreError } from '../errors';
import type { RunKind } from '../runs';
import { hashOf } from '../runs/hash-of';

/** Without `averageIds`, every average whose photos have changed. */
export const updateAveragesRun: RunKind<{ averageIds?: string[] }, object> = {
  name: 'update-averages',
  methodVersion: 1,
  title: () => 'Update averages',
};

interface OfAverage {
  averageId: string;
}

const inputs: RunKind<OfAverage>['inputs'] = async ({ averageId: id }, db, projectId) => {
  if (!(await db.average.findUnique({ where: { id, projectId } }))) {
    throw new StoreError('This project has no such average.', 'It may have been deleted. Choose another.');
  }
  const [standing] = await standingsOf(db, [id]);
  return { Photos: hashOf(standing?.fingerprint ?? '') };
};

/** Its files are N.webp, the average of the first N. */
export const settlingRun: RunKind<OfAverage & { seed: number }, SettlingResult> = {
  name: 'settling',
  methodVersion: 1,
  title: () => 'An average as photos are added',
  inputs,
};

/** Its files are the model's textures: mean.png, and N.png for each component from 0. */
export const variationRun: RunKind<OfAverage & { seed: number }, VariationResult & { count: number }> = {
  name: 'variation',
  methodVersion: 1,
  title: () => 'Variation around an average',
  inputs,
};
