import { seededRandom } from '@likeness/stats/random';
import { Matrix, SingularValueDecomposition } from 'ml-matrix';
import { beforeAll, expect, test } from 'vitest';
import { greyTexture, makeTemplate } from '../warp';
import { alignedLandmarks, createMatcher, preparePhoto, TextureSpace } from '.';

const size = { width: 10, height: 10 };
const landmarks = alignedLandmarks(size);
const collection = { template: makeTemplate([landmarks], { ...size, margin: 0 }), photos: [] };
const choice = { components: 3, seed: 1 };
let gallery, probes;

beforeAll(async () => {
  const random = seededRandom(1);
  for (let i = 0; i < 14; i++) {
    const image = {
      ...size,
      channels: 1,
      data: Uint8Array.from({ length: 100 }, () => 5 * i + (60 + 8 * i) * random()),
    };
    collection.photos.push(await preparePhoto({ name: `${i}`, landmarks }, image, collection));
  }
  const faces = (lists) => lists.map((list) => list.map((i) => collection.photos[i]));
  gallery = faces([[0], [1, 2], [3, 4, 5], [6], [7], [8, 9]]);
  probes = faces([[10], [11, 12, 13]]);
});

function pixelsOf(face) {
  return new Matrix(face.map(({ texture }) => [...greyTexture(texture, collection.template)])).mean('column');
}

test('PCA scores equal those from an SVD of the averaged, standardised pixels', async () => {
  const standardised = (faces) => new Matrix(faces.map(pixelsOf)).center('row').scale('row');
  const mean = standardised(gallery).mean('column');
  const svd = new SingularValueDecomposition(standardised(gallery).subRowVector(mean), {
    autoTranspose: true,
  });
  const [probeScores, galleryScores] = [probes, gallery].map((faces) =>
    standardised(faces)
      .subRowVector(mean)
      .mmul(svd.rightSingularVectors.subMatrixColumn([0, 1, 2]))
      .divRowVector(svd.diagonal.slice(0, 3).map((value) => value / Math.sqrt(5)))
      .to2DArray(),
  );
  const measures = {
    pca: (a, b) => Math.hypot(...a.map((x, i) => x - b[i])),
    'pca-cosine': (a, b) => a.reduce((sum, x, i) => sum + x * b[i], 0) / Math.hypot(...a) / Math.hypot(...b),
  };
  for (const [matcher, measure] of Object.entries(measures)) {
    const score = await createMatcher(collection, { ...choice, matcher }).enrol(gallery);
    expect((await score(probes)).map((row) => [...row])).toEqual(
      probeScores.map((probe) => galleryScores.map((target) => expect.closeTo(measure(probe, target), 3))),
    );
  }
});

test('a collection too large to tabulate gives the same sums', () => {
  const [tabulated, direct] = [new TextureSpace(collection), new TextureSpace(collection, 0)];
  expect([...direct.correlations(probes, gallery)[1]]).toEqual(
    Array.from(tabulated.correlations(probes, gallery)[1], (value) => expect.closeTo(value, 5)),
  );
  const [a, b] = [probes[1], gallery[2]].map(pixelsOf);
  const expected = Math.hypot(...a.map((x, i) => x - b[i])) / Math.sqrt(a.length);
  for (const space of [tabulated, direct])
    expect(space.difference(probes[1], gallery[2])).toBeCloseTo(expected, 3);
});

test('geometry ignores position, size and tilt, and needs landmarks', async () => {
  const points = [
    [0, 0],
    [4, 0],
    [2, 5],
  ];
  const shapes = [points, points.map(([x, y]) => [9 - 2 * y, 2 * x]), points.with(2, [2, 3])];
  const photos = shapes.map((shape) => ({ landmarks: { scheme: 'points-3', points: shape } }));
  const template = makeTemplate([photos[0].landmarks], { width: 20 });
  const matcher = createMatcher({ template, photos }, { ...choice, matcher: 'geometry' });
  const [[moved, changed]] = await (await matcher.enrol([[photos[1]], [photos[2]]]))([[photos[0]]]);
  expect(moved).toBeCloseTo(0, 4);
  expect(changed).toBeGreaterThan(0.1);
  expect(() => createMatcher(collection, { ...choice, matcher: 'geometry' })).toThrow(/needs landmarks/);
});
