import type { Landmarks } from '@likeness/formats/data';
import sharp from 'sharp';
import { paintBust } from './bust';
import { looksOf, type Sex } from './looks';
import { render } from './render';
import { sceneOf } from './scene';

interface SyntheticPhotoOptions {
  seed?: number;
  people?: number;
  photosPerPerson?: number;
  /** The side of the square photos, in pixels. */
  size?: number;
}

export interface SyntheticPhoto {
  identity: string;
  /** A file name that no other photo has. */
  name: string;
  jpeg: Buffer;
  width: number;
  height: number;
  /** Exact, since the same curves drew the face. */
  landmarks: Landmarks;
  attributes: {
    sex: Sex;
    lighting: 'frontal' | 'side';
    expression: 'neutral' | 'smiling';
    source: 'synthetic';
  };
}

const widestFrontalAzimuth = 0.23;

function numbered(index: number): string {
  return String(index + 1).padStart(2, '0');
}

/** Photos of nobody real, person by person. Asking for more people or photos leaves the earlier ones as they were. */
export async function* syntheticPhotos(options: SyntheticPhotoOptions = {}): AsyncGenerator<SyntheticPhoto> {
  const { seed = 1, people = 12, photosPerPerson = 32, size = 240 } = options;
  for (let person = 0; person < people; person++) {
    const looks = looksOf(seed, person);
    const bust = paintBust(looks);
    const identity = `synthetic-${numbered(person)}`;
    const photos = Array.from({ length: photosPerPerson }, async (_, photo): Promise<SyntheticPhoto> => {
      const scene = sceneOf(seed, person, photo);
      const { pixels, points } = render(looks, bust, scene, size);
      return {
        identity,
        name: `${identity}_${numbered(photo)}.jpg`,
        jpeg: await sharp(pixels, { raw: { width: size, height: size, channels: 3 } })
          .jpeg({ quality: 92, chromaSubsampling: '4:4:4' })
          .toBuffer(),
        width: size,
        height: size,
        landmarks: { scheme: 'ibug-68', points },
        attributes: {
          sex: looks.sex,
          lighting: Math.abs(scene.light.azimuth) > widestFrontalAzimuth ? 'side' : 'frontal',
          expression: scene.expression.mouthOpen > 0 ? 'smiling' : 'neutral',
          source: 'synthetic',
        },
      };
    });
    yield* await Promise.all(photos);
  }
}
