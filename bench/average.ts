import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { syntheticPhotos } from '@likeness/demo/faces';
import { rescaled } from '@likeness/faces/shapes';
import type { Size } from '@likeness/formats/data';
import { writeTem } from '@likeness/formats/landmarks';
import sharp from 'sharp';
import { type BenchCase, input, likeness, python, race } from './harness';

interface PhotoSet extends Size {
  count: number;
  isGrey?: boolean;
}

/** OpenCV's cubic is a little sharper than Catmull-Rom. */
const GREY_LEVELS_APART = 2;

/** Synthetic faces, enlarged, with grain so that they cost as much to decode as photographs. */
async function writePhotos(folder: string, { count, isGrey, ...size }: PhotoSet): Promise<void> {
  mkdirSync(folder);
  const tile = { width: 64, height: 64, channels: 3, background: 'grey' } as const;
  const grain = await sharp({ create: { ...tile, noise: { type: 'gaussian', mean: 128, sigma: 5 } } })
    .png()
    .toBuffer();
  for await (const photo of syntheticPhotos({ people: count / 8, photosPerPerson: 8 })) {
    const path = join(folder, photo.name);
    await sharp(photo.jpeg)
      .resize({ ...size, fit: 'fill' })
      .composite([{ input: grain, tile: true, blend: 'overlay' }])
      .toColourspace(isGrey ? 'b-w' : 'srgb')
      .jpeg({ quality: 85 })
      .toFile(path);
    const points = rescaled(photo.landmarks.points, photo, size);
    writeFileSync(path.replace(/jpg$/, 'tem'), writeTem({ ...photo.landmarks, points }));
  }
}

function blocksOf(image: string): number[] {
  const [program, ...args] = python('image_blocks.py', image);
  return JSON.parse(execFileSync(program, args, { encoding: 'utf8' })) as number[];
}

function averaging(name: string, set: PhotoSet): BenchCase {
  return {
    name,
    about: `${set.count} ${set.isGrey ? 'grey' : 'colour'} photos of ${set.width} × ${set.height}, full frame, bicubic`,
    async run() {
      const folder = await input(name, (path) => writePhotos(path, set));
      const [ours, theirs] = [`${folder}-likeness.png`, `${folder}-opencv.png`];
      const command = likeness('average', folder, '--align', 'none', '--full-frame', '--out', ours);
      race(
        [
          { name: 'Likeness', command, answer: () => blocksOf(ours) },
          {
            name: 'OpenCV',
            command: python('average_opencv.py', folder, theirs),
            answer: () => blocksOf(theirs),
          },
        ],
        GREY_LEVELS_APART,
      );
    },
  };
}

export const cases: BenchCase[] = [
  averaging('average-studio', { count: 32, width: 1350, height: 1350 }),
  averaging('average-many', { count: 320, width: 1350, height: 1350 }),
  averaging('average-small', { count: 400, width: 92, height: 112, isGrey: true }),
  averaging('average-large', { count: 8, width: 4000, height: 6000 }),
];
