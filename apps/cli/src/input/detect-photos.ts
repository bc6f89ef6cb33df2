import { availableParallelism } from 'node:os';
import type { DetectedFace } from '@likeness/faces/detection';
import { REVIEW_REASONS, reviewReasons } from '@likeness/faces/shapes';
import type { CollectedPhoto } from '@likeness/formats/data';
import { Piscina } from 'piscina';
import { progressLine } from '../output/progress-line';

const MOST_THREADS = 8;
/** Starting a thread takes as long as detecting this many photos. */
const PHOTOS_A_THREAD = 8;

/** The faces in each photo that can be read, found on every core. Photos that need a look are reported. */
export async function detectPhotos(photos: CollectedPhoto[]): Promise<Map<CollectedPhoto, DetectedFace[]>> {
  const threads = Math.min(MOST_THREADS, availableParallelism(), Math.ceil(photos.length / PHOTOS_A_THREAD));
  const pool = new Piscina<CollectedPhoto, DetectedFace[] | string>({
    filename: import.meta.resolve('#dist/threads/detect-photo.js'),
    minThreads: threads,
    maxThreads: threads,
  });
  const showProgress = progressLine('Finding landmarks');
  let done = 0;
  const detect = async (photo: CollectedPhoto): Promise<DetectedFace[] | string> => {
    const found = await pool.run(photo);
    showProgress(++done / photos.length);
    return found;
  };
  const results = await Promise.all(photos.map(detect)).finally(() => pool.destroy());
  const facesOf = new Map<CollectedPhoto, DetectedFace[]>();
  results.forEach((found, i) => {
    if (typeof found === 'string') return console.error(`Left out ${found}`);
    facesOf.set(photos[i], found);
    const reasons = reviewReasons(found).map((reason) => REVIEW_REASONS[reason]);
    if (reasons.length)
      console.error(`${found.length ? 'Check' : 'Left out'} ${photos[i].name}: ${reasons.join('; ')}.`);
  });
  return facesOf;
}
