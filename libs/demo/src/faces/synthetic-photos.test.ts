import { detectFaces } from '@likeness/faces/detection';
import { anchorsOf } from '@likeness/faces/shapes';
import { decodeImage } from '@likeness/formats/images';
import { expect, test } from 'vitest';
import { syntheticPhotos } from '.';

const generate = (options) => Array.fromAsync(syntheticPhotos(options));

test('a photo depends on the seed, and not on how many are asked for', async () => {
  const [[one], [first, second], [other]] = await Promise.all(
    [{ photosPerPerson: 1 }, { photosPerPerson: 2 }, { photosPerPerson: 1, seed: 2 }].map((options) =>
      generate({ people: 1, size: 64, ...options }),
    ),
  );
  expect(first).toEqual(one);
  expect(new Set([one, second, other].map(({ jpeg }) => jpeg.toString('hex'))).size).toBe(3);
});

test('the detector finds each face where its landmarks say that it is', async () => {
  for (const { jpeg, name, landmarks } of await generate({ people: 6, photosPerPerson: 1 })) {
    const [face] = await detectFaces(await decodeImage(jpeg, name));
    const [found, exact] = [face.landmarks, landmarks].map(anchorsOf);
    const between = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
    for (const anchor of ['leftEye', 'rightEye', 'mouthLeft', 'mouthRight']) {
      expect(between(found[anchor], exact[anchor]) / between(exact.leftEye, exact.rightEye)).toBeLessThan(
        0.15,
      );
    }
  }
});
