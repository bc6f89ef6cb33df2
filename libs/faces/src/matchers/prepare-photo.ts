import type { Image } from '@likeness/formats/data';
import { warpPhoto } from '../warp';
import type { Collection, StudyPhoto } from './collection';

type PhotoSource = Omit<StudyPhoto, 'texture' | 'portrait' | 'embedding'>;

/** Works out what studies read of a photo. It gets a portrait if there is a template for one. */
export async function preparePhoto(
  source: PhotoSource,
  image: Image,
  { template, portraitTemplate }: Omit<Collection, 'photos'>,
  { embed = false } = {},
): Promise<StudyPhoto> {
  const { landmarks } = source;
  return {
    ...source,
    texture: warpPhoto(image, landmarks, template),
    portrait: portraitTemplate && warpPhoto(image, landmarks, portraitTemplate),
    embedding: embed ? await (await import('../detection')).embedFace(image, landmarks) : undefined,
  };
}
