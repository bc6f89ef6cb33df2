import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readTable } from '../tables';
import { file } from '../testing/files';
import { parsePts, parseTem, withScheme, writePts, writeTem } from '.';
import { landmarksInTable } from './landmark-table';

test('the .pts point (1, 1) is (0, 0), and (1, 1) again on export', () => {
  const text = 'version: 1\nn_points: 3\n{\n1 1\n11 1\n6.5 9\n}\n';
  expect(parsePts(text, 'a').points[0]).toEqual([0, 0]);
  expect(writePts(parsePts(text, 'a'))).toBe(text);
});

test('a .tem file keeps its points, whatever follows them', async () => {
  const coordinate = fc.integer({ min: -9999, max: 99_999 }).map((n) => n / 16);
  await fc.assert(
    fc.property(fc.array(fc.tuple(coordinate, coordinate)), (more) => {
      const landmarks = withScheme([[0, 0], [9, 0], [0, 9], ...more], { file: 'a' });
      const text = `${writeTem(landmarks, [[0, 1]])}0\n0.5 0.5\n`;
      expect(parseTem(text.replaceAll('\n', '\r\n'), 'a')).toEqual(landmarks);
    }),
  );
});

test('the two schemes of 68 points are told apart by where the eyes are', () => {
  const withEyes = (first, last): any =>
    Array.from({ length: 68 }, (_, i) =>
      i >= first && i <= last ? [i, 0] : [99 * Math.cos(i), 99 * Math.sin(i)],
    );
  const schemes = [withEyes(36, 47), withEyes(27, 36), withEyes(0, 0)].map(
    (points) => withScheme(points, { file: 'a' }).scheme,
  );
  expect(schemes).toEqual(['ibug-68', 'fgnet-68', 'points-68']);
});

test.each([
  ['4\n0 0\n9 0\n0 9\n0\n', /a.tem: it declares 4 points but has 3/],
  ['3\n0 0\n9 NaN\n0 9\n', /a.tem, row 3: "9 NaN" is not a point/],
  ['3\n0 0\n0 0\n0 0\n', /one line/],
  ['', /number of points/],
])('a damaged .tem file is refused with the cause: %j', (text, message) => {
  expect(() => parseTem(text, 'a.tem')).toThrow(message);
});

test('a table gives points in the order of their numbers, and a comma that may group thousands is refused', async () => {
  const read = async (text) => landmarksInTable(await readTable(file(text)));
  const [{ landmarks }] = (await read('point,x,y\np10,0,9\np1,0,0\np2,9,0\n'))!;
  expect(landmarks.points.join(' ')).toBe('0,0 9,0 0,9');
  await expect(read('point,x,y\n1,0,0\n2,"1,100",0\n3,0,900\n')).rejects.toThrow(/may group thousands/);
});
