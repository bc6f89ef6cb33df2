import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { coloursOf, face, noise, picture, unaligned } from '../testing/pictures';
import { cropImage, faceMask, greyTexture, makeTemplate, warpPhoto, withoutAlpha } from '.';
import { makeMesh } from './mesh';

const GREY = '200,200,200,255';

test('a constant 200 is 200 everywhere under any warp', async () => {
  await fc.assert(
    fc.property(fc.nat(), fc.constantFrom(1, 3, 4), (seed, channels) => {
      const photo = picture(64, 64, channels, (x, y, channel) => (channel === 3 ? 255 : 200));
      const texture = warpPhoto(photo, face(64, seed, 8), unaligned(face(64, seed + 1, 8), 64));
      expect(coloursOf(texture)).toEqual([GREY]);
    }),
    { numRuns: 30 },
  );
});

test('the identity warp returns its input', () => {
  const [photo, landmarks] = [noise(1, 201, 201), face(201, 1, 2)];
  const texture = warpPhoto(photo, landmarks, unaligned(landmarks, 201));
  expect(Buffer.compare(withoutAlpha(texture, 0).data, photo.data)).toBe(0);
});

test('every pixel belongs to one triangle, even with points on pixel centres and on each other', async () => {
  const point = fc.tuple(fc.integer({ min: -3, max: 18 }), fc.integer({ min: -3, max: 18 }));
  await fc.assert(
    fc.property(fc.array(point, { maxLength: 40 }), (points) => {
      const { spans } = makeMesh([...points, [-1, -1], [16, -1], [-1, 16], [16, 16]], {
        width: 16,
        height: 16,
      });
      const owners = new Uint8Array(256);
      for (let i = 0; i < spans.length; i += 4)
        for (let x = spans[i + 1]; x < spans[i + 2]; x++) owners[spans[i] * 16 + x]++;
      expect(new Set(owners)).toEqual(new Set([1]));
    }),
  );
});

test('sampling agrees with a plain Catmull-Rom, to the rounding of its weights', () => {
  const level = (x, y, c) => Math.round(128 + 120 * Math.sin(x / 2 + c) * Math.cos(y / 3));
  const cubic = (d) => (d < 1 ? 1.5 * d ** 3 - 2.5 * d ** 2 + 1 : -0.5 * d ** 3 + 2.5 * d ** 2 - 4 * d + 2);
  const map = { a: 0.83, b: 0.21, dx: 20.3, dy: 4.6 };
  const expected = picture(50, 50, 3, (x, y, c) => {
    const [u, v] = [map.a * x - map.b * y + map.dx, map.b * x + map.a * y + map.dy];
    let sum = 0;
    for (let tap = 0; tap < 16; tap++) {
      const [i, j] = [Math.floor(u) - 1 + (tap % 4), Math.floor(v) - 1 + (tap >> 2)];
      sum += level(i, j, c) * cubic(Math.abs(u - i)) * cubic(Math.abs(v - j));
    }
    return Math.round(sum);
  });
  const { data } = withoutAlpha(cropImage(picture(80, 80, 3, level), map, expected), 0);
  expect(Math.max(...data.map((value, i) => Math.abs(value - expected.data[i])))).toBeLessThanOrEqual(1);
});

test('an upper lip below the lower lip leaves no hole or black patch', () => {
  const folded = face(100);
  for (const i of [61, 62, 63]) folded.points[i][1] = 61;
  for (const i of [65, 66, 67]) folded.points[i][1] = 60;
  const photo = picture(100, 100, 1, () => 200);
  expect(coloursOf(warpPhoto(photo, folded, unaligned(face(100), 100)))).toEqual([GREY]);
  expect(coloursOf(warpPhoto(photo, face(100), unaligned(folded, 100)))).toEqual([GREY]);
});

test.each([1, 5])('landmarks past the border leave no dark rim, shrinking %i times', (shrink) => {
  const landmarks = face(100 * shrink);
  const photo = picture(60 * shrink, 60 * shrink, 3, () => 200);
  const template = makeTemplate([landmarks], { width: 90, fullFrame: true });
  expect(coloursOf(warpPhoto(photo, landmarks, template))).toEqual(['0,0,0,0', GREY]);
  const farAway = { ...landmarks, points: landmarks.points.map(([x, y]) => [x - 9000, y + 9000]) };
  expect(coloursOf(warpPhoto(photo, farAway, template))).toEqual(['0,0,0,0']);
});

test.each([40, 200])('transparent pixels lend no colour to a texture %i wide', (width) => {
  const photo = picture(
    200,
    200,
    4,
    (x, y, channel) => (x < 100 ? [200, 200, 200, 255] : [255, 0, 0, 0])[channel],
  );
  const texture = warpPhoto(photo, face(200), makeTemplate([face(200, 1, 3)], { width }));
  expect(coloursOf(texture)).toEqual(['0,0,0,0', GREY]);
});

test.each([40, 70, 110])('stripes of one pixel shrink to flat grey at a width of %i', (width) => {
  const template = makeTemplate([face(600)], { width });
  const levels = greyTexture(
    warpPhoto(
      picture(600, 600, 1, (x) => 255 * (x % 2)),
      face(600),
      template,
    ),
    template,
  );
  expect(levels.length).toBe(faceMask(template).reduce((sum, inside) => sum + inside));
  expect(Math.max(...levels.map((level) => Math.abs(level - 127.5)))).toBeLessThan(4);
});

test('shrinking does not shift the image', () => {
  const { data } = cropImage(
    picture(250, 250, 1, (x) => x),
    { a: 4, b: 0, dx: 50, dy: 50 },
    { width: 20, height: 1 },
  );
  expect([data[0], data[40], data[76]]).toEqual([50, 90, 126]);
});

test('a photo is not warped to a template of another scheme', () => {
  expect(() => warpPhoto(noise(1, 9, 9), { ...face(9), scheme: 'fgnet-68' }, unaligned(face(9), 9))).toThrow(
    /different schemes/,
  );
});
