import { enlist } from '@likeness/analyses/study-design';
import type { Collection } from '@likeness/faces/matchers';

/** Fewer than this leave no study worth running, so its own refusal is the better answer. */
const LEAST_PHOTOS = 4;

/** Where a study's usual size would take in too few people to run, the number of photos that half of them have. */
export function photosToFit(collection: Collection, usual: number, leastPeople = 2): number | null {
  const counts = enlist(collection, 1, { leastPeople: 0 })
    .people.map(({ photos }) => photos.length)
    .sort((a, b) => b - a);
  const reached = counts[Math.max(leastPeople, Math.ceil(counts.length / 2)) - 1] ?? 0;
  if (counts[leastPeople - 1] >= usual || reached < LEAST_PHOTOS) return null;
  console.error(
    `Too few people have the usual ${usual} photos, so the study is sized for ${reached} a person.`,
  );
  return reached;
}
