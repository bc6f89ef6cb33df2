import { expect, test } from 'vitest';
import { procrustesDistance } from '../shapes';
import { coloursOf, face, noise, picture, unaligned } from '../testing/pictures';
import { makeTemplate, warpPhoto } from '../warp';
import { averageOf, changeSum, emptySum, finishAverage, relight, TextureSum } from '.';

const template = unaligned(face(49), 49);
const warped = (photo, landmarks = face(49), to = template) => ({
  texture: warpPhoto(photo, landmarks, to),
  landmarks,
});
const photos = [1, 2, 3, 4].map((seed) => warped(noise(seed, 49, 49), face(49, seed, 1)));

test('the texture is the mean of each pixel', () => {
  const flat = [10, 20, 61].map((level) => warped(picture(49, 49, 3, (x, y, channel) => level + channel)));
  expect(coloursOf(averageOf(flat, template).image)).toEqual(['30,31,32,255']);
});

test('hundreds of photos are summed exactly, whether they come warped or not', () => {
  const [white, landmarks] = [picture(49, 49, 3, (x) => 255 - (x % 2)), face(49, 1, 1)];
  const { texture } = warped(white, landmarks);
  const sum = new TextureSum(template);
  for (let i = 0; i < 300; i++) sum.addPhoto(white, landmarks);
  for (let i = 0; i < 270; i++) sum.addTexture(texture, -1);
  expect(sum.copyOfSums()).toEqual(Uint32Array.from(texture.data, (level) => 30 * level));
  expect(sum.mean()).toEqual(texture);
});

test('opaque 200 averaged with a transparent pixel is 200', () => {
  const pair = [
    warped(picture(49, 49, 1, () => 200)),
    warped(picture(49, 49, 4, (x, y, c) => (c < 3 ? 90 : 0))),
  ];
  expect(coloursOf(averageOf(pair, template).image)).toEqual(['200,200,200,255']);
});

test('the order of the photos changes nothing', () => {
  expect(averageOf(photos.toReversed(), template)).toEqual(averageOf(photos, template));
});

test('adding and removing photos gives exactly the average of those that remain', () => {
  const first = changeSum(emptySum(template), { add: photos.slice(0, 3) });
  const second = changeSum(first, { add: [photos[3]], remove: [photos[0]] });
  expect(finishAverage(second)).toEqual(averageOf(photos.slice(1), template));
  expect(() => changeSum(second, { remove: [photos[0]] })).toThrow(/not in the average/);
});

test("the finished image has the photos' shape, whole, and not the template's", () => {
  const masked = makeTemplate([face(100)], { width: 60 });
  const long = { ...face(100), points: face(100).points.map(([x, y]) => [x, 1.2 * y]) };
  const { image, landmarks } = averageOf(
    [
      warped(
        picture(100, 100, 1, () => 200),
        long,
        masked,
      ),
    ],
    masked,
    { width: 120 },
  );
  expect(procrustesDistance(landmarks.points, long.points)).toBeLessThan(1e-9);
  expect(landmarks.points.every(([, y]) => y > 0 && y < image.height)).toBe(true);
  expect(coloursOf(image)).toEqual(['0,0,0,0', '200,200,200,255']);
});

test("relighting takes a photo's shading and keeps the average's detail", () => {
  const average = warped(picture(49, 49, 1, (x, y) => (y % 2 ? 120 : 80))).texture;
  const { data } = relight(average, warped(picture(49, 49, 1, (x) => (x < 25 ? 50 : 150))).texture, template);
  const at = (x, y) => data[4 * (49 * y + x)];
  expect([at(8, 24), at(8, 25), at(40, 24), at(40, 25)]).toEqual(
    [40, 60, 120, 180].map((level) => expect.closeTo(level, -1)),
  );
});
