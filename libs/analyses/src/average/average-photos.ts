import { loadedInTurn, photosAhead, TextureSum } from '@likeness/faces/averages';
import { commonScheme, findMirrored } from '@likeness/faces/shapes';
import type { Image, Landmarks, Size } from '@likeness/formats/data';
import { DataError } from '@likeness/stats/errors';
import { ownTemplate, type AverageParameters } from './own-template';
import { loadFor, type PhotoSource } from './photo-source';

interface LeftOut {
  photo: string;
  /** A sentence that names the photo. */
  reason: string;
}

interface AverageResult extends Size {
  landmarks: Landmarks;
  photos: string[];
  leftOut: LeftOut[];
}

function readable(error: Error): string {
  if ('remedy' in error) return error.message;
  throw error;
}

/** Averages photos on their own mean shape, one at a time. Mirrored and unreadable ones are left out. */
export async function averagePhotos(
  given: PhotoSource[],
  parameters: AverageParameters = {},
  onProgress?: (fraction: number) => void,
): Promise<{ result: AverageResult; image: Image }> {
  const shapes = given.map(({ landmarks }) => landmarks);
  commonScheme(shapes);
  const reasons = new Map<PhotoSource, string>();
  findMirrored(shapes).forEach((isMirrored, i) => {
    if (isMirrored) reasons.set(given[i], `${given[i].name}: its landmarks are mirrored, left for right.`);
  });
  // An unreadable photo has had its say in the template, so the rest are then averaged again without it.
  while (reasons.size < given.length) {
    const photos = given.filter((photo) => !reasons.has(photo));
    const template = ownTemplate(photos, parameters);
    const sum = new TextureSum(template);
    let done = 0;
    for await (const [photo, loaded] of loadedInTurn(
      photos,
      (next) => loadFor(next, template).catch(readable),
      photosAhead(photos),
    )) {
      if (typeof loaded === 'string') reasons.set(photo, loaded);
      else sum.addPhoto(loaded.image, loaded.landmarks);
      onProgress?.(++done / photos.length);
    }
    if (photos.some((photo) => reasons.has(photo))) continue;
    const { scheme, points, width, height } = template;
    const leftOut = [...reasons].map(([{ name }, reason]) => ({ photo: name, reason }));
    leftOut.sort((first, second) => first.photo.localeCompare(second.photo, 'en'));
    const names = photos.map(({ name }) => name).sort();
    return {
      result: { width, height, landmarks: { scheme, points }, photos: names, leftOut },
      image: sum.mean(),
    };
  }
  throw new DataError(
    ['No photo is left to average.', ...[...reasons.values()].slice(0, 10)].join('\n'),
    'Correct these photos or their landmarks.',
  );
}
