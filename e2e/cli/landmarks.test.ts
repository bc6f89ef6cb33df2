import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { syntheticPhotos } from '@likeness/demo/faces';
import { anchorsOf } from '@likeness/faces/shapes';
import { parseTem } from '@likeness/formats/landmarks';
import { collectPhotos, listFolder } from '@likeness/formats/photos';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { likenessJson, referenceData, scratchFolder } from '../support/likeness';

/** The mean distance of the eye centres and mouth corners from the truth, in eye distances. */
function errorOf(file, truth) {
  const [found, known] = [parseTem(readFileSync(file, 'utf8'), file), truth].map((shape) =>
    Object.values(anchorsOf(shape)!),
  );
  const distance = (p, q) => Math.hypot(p[0] - q[0], p[1] - q[1]);
  return (
    found.reduce((sum, point, i) => sum + distance(point, known[i]), 0) / 4 / distance(known[0], known[1])
  );
}

test('finds the central face of two, reports a photo with none, and keeps a corrected file', async () => {
  const [folder, out] = [scratchFolder(), scratchFolder()];
  const { jpeg, landmarks } = (await syntheticPhotos({ people: 1, photosPerPerson: 1, size: 200 }).next())
    .value;
  const blank = () => sharp({ create: { width: 600, height: 200, channels: 3, background: 'grey' } });
  await blank().toFile(join(folder, 'none.png'));
  await blank()
    .composite([0, 200].map((left) => ({ input: jpeg, left, top: 0 })))
    .toFile(join(folder, 'two.png'));
  writeFileSync(join(folder, 'kept.jpg'), jpeg);
  writeFileSync(join(out, 'kept.tem'), 'corrected');
  expect(likenessJson(['landmarks', folder, '--out', out]).photos).toMatchObject([
    { photo: 'kept.jpg', file: null, faces: 1 },
    { photo: 'none.png', file: null, review: ['no-face'] },
    { photo: 'two.png', review: ['several-faces'] },
  ]);
  expect(readFileSync(join(out, 'kept.tem'), 'utf8')).toBe('corrected');
  const central = { ...landmarks, points: landmarks.points.map(([x, y]) => [x + 200, y]) };
  expect(errorOf(join(out, 'two.tem'), central)).toBeLessThan(0.1);
});

test.skipIf(!referenceData).each([
  ['london/photos', 0.035],
  ['fgnet', 0.045],
])('the median error from the manual points of %s is under %d', async (set, limit) => {
  const folder = join(referenceData!, 'faces', set);
  const { photos } = await collectPhotos(listFolder(folder), { verify: false });
  const rows = likenessJson(['landmarks', folder, '--out', scratchFolder()]).photos;
  const errors = rows
    .map(({ file }, i) => (file ? errorOf(file, photos[i].landmarks) : 1))
    .sort((a, b) => a - b);
  expect(errors[errors.length >> 1]).toBeLessThan(limit);
});
