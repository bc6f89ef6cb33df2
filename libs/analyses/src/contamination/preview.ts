import { type Collection, drawFace, TextureSpace } from '@likeness/faces/matchers';
import type { Image } from '@likeness/formats/data';
import { DataError } from '@likeness/stats/errors';
import { differenceBetween, photosWithIds } from '../study-design';

import { contaminate } from './intruder-rules';
import type { ContaminatedPerson } from './result';

interface ContaminationPreview {
  pure: Image;
  contaminated: Image;
  difference: Image;
  /** The root mean square difference in grey levels. */
  distance: number;
}

/**
 * One pure average beside the same with its last `count` photos replaced by intruders.
 * The collection need hold only the photos that are named.
 */
export function previewContamination(
  collection: Collection,
  ids: ContaminatedPerson['example'],
  count = ids.intruders.length,
): ContaminationPreview {
  const [base, intruders] = [ids.base, ids.intruders].map((list) => photosWithIds(collection, list));
  if (base.length === 0) throw new DataError('There are no base photos to average.', 'Pick at least one.');
  const mixed = contaminate(base, intruders, Math.min(count, base.length, intruders.length));
  const [pure, contaminated] = [base, mixed].map((face) => drawFace(collection, face));
  return {
    pure: pure.image,
    contaminated: contaminated.image,
    difference: differenceBetween(contaminated, pure),
    distance: new TextureSpace({ ...collection, photos: [...base, ...intruders] }).difference(base, mixed),
  };
}
