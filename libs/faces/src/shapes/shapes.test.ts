import { expect, test } from 'vitest';
import { face } from '../testing/pictures';
import {
  anchorsOf,
  findMirrored,
  meanShape,
  placeTemplate,
  procrustesDistance,
  reviewReasons,
  schemeNamed,
  transformed,
} from '.';
import { IBUG_OPPOSITES } from './schemes';

const moved = (shape, fit) => ({ ...shape, points: transformed(shape.points, fit) });
const swapped = (shape) => ({ ...shape, points: IBUG_OPPOSITES.map((i) => shape.points[i]) });

test('Procrustes alignment gives a large, turned photo no more say than any other', () => {
  const shapes = [1, 2, 3].map((seed) => face(100, seed, 3));
  const mean = meanShape([shapes[0], shapes[1], moved(shapes[2], { a: 3, b: 9, dx: 500, dy: 0 })]);
  expect(procrustesDistance(mean.points, meanShape(shapes).points)).toBeLessThan(1e-8);
});

test('alignment on the eyes levels them at their mean distance', () => {
  const { leftEye, rightEye } = anchorsOf(
    meanShape([face(400), moved(face(400), { a: 0, b: 3, dx: 0, dy: 0 })], 'eyes'),
  )!;
  expect(rightEye[1]).toBeCloseTo(leftEye[1]);
  expect(rightEye[0] - leftEye[0]).toBeCloseTo(200, -1);
});

test("FG-NET's 68 points are never averaged with iBUG's", () => {
  expect(() => meanShape([face(100), { ...face(100), scheme: 'fgnet-68' }])).toThrow(/fgnet-68, ibug-68/);
});

test.each(['ibug-68', 'points-68'])(
  'swapped left and right are flagged in %s, and a face upside down is not',
  (scheme) => {
    const shapes = [
      swapped(face(100, 1, 1)),
      face(100, 2, 1),
      moved(face(100), { a: -1, b: 0, dx: 0, dy: 0 }),
    ];
    expect(findMirrored(shapes.map((shape) => ({ ...shape, scheme })))).toEqual([true, false, false]);
  },
);

test.each([
  ['ibug-68', 68],
  ['fgnet-68', 68],
  ['webmorph-189', 189],
])('each point of %s is in one feature', (name, count) => {
  const points = schemeNamed(name)!.features.flatMap((feature) => feature.points);
  expect(new Set(points)).toEqual(new Set(Array(count).keys()));
});

test('three clicks place a template, whichever eye comes first', () => {
  const placed = placeTemplate({ leftEye: [140, 90], rightEye: [60, 100], mouth: [105, 180] });
  expect(anchorsOf(placed)!.leftEye).toEqual([expect.closeTo(60), expect.closeTo(100)]);
  expect(reviewReasons([{ landmarks: placed }])).toEqual([]);
});

test('each reason for review is given', () => {
  const [landmarks, turned] = [face(400), face(400)];
  turned.points[30][0] += 60;
  expect(reviewReasons([])).toEqual(['no-face']);
  expect(reviewReasons([{ landmarks, confidence: 0.35 }, { landmarks }])).toEqual([
    'doubtful-fit',
    'several-faces',
  ]);
  expect(reviewReasons([{ landmarks: swapped(turned) }])).toEqual(['strong-turn', 'mirrored']);
});
