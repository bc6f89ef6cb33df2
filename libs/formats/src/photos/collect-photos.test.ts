import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import sharp from 'sharp';
import { afterAll, expect, test } from 'vitest';
import { ZipFile } from 'yazl';
import { collectPhotos } from '.';

const scratch = mkdtempSync(join(tmpdir(), 'likeness-'));
afterAll(() => rmSync(scratch, { recursive: true }));

let made = 0;
const photo = () => `P2 2 1 9999 ${made++} 0`;
const PTS = 'version: 1\nn_points: 3\n{\n1 1\n10 1\n1 10\n}';
const POINTS = [
  [0, 0],
  [9, 0],
  [0, 9],
];

function collect(contents, options = {}) {
  const files = Object.entries<any>(contents).map(([name, content]) => {
    const path = join(scratch, String(made++));
    writeFileSync(path, content);
    return { name, path };
  });
  return collectPhotos(files, { scratch, ...options });
}

function zipOf(contents) {
  const zip = new ZipFile();
  for (const [name, content] of Object.entries<any>(contents)) zip.addBuffer(Buffer.from(content), name);
  zip.end();
  return buffer(zip.outputStream);
}

test('names pair in any case and folder, and clutter in a zip is ignored', async () => {
  const zip = await zipOf({
    'images/001A22.JPG': photo(),
    'points/001a22.pts': PTS,
    '.DS_Store': 'x',
    '__MACOSX/images/._001A22.JPG': 'x',
    'Thumbs.db': 'x',
  });
  expect(await collect({ 'set.zip': zip })).toMatchObject({
    photos: [{ name: 'images/001A22.JPG', person: null, landmarks: { points: POINTS } }],
    problems: [],
  });
});

test("a person is a subfolder, and never gets another person's landmarks", async () => {
  const { photos, problems } = await collect({
    'set/p1/day1/1.pgm': photo(),
    'set/p2/day1/1.pgm': photo(),
    'set/p2/day1/2.pgm': photo(),
    'points/p1/1.pts': PTS,
    'set/p1/day1/2.pts': PTS,
    '1.pts': PTS,
  });
  expect(photos.map(({ person, landmarkFile }) => [person, landmarkFile])).toEqual([
    ['p1', 'points/p1/1.pts'],
    ['p2', null],
    ['p2', null],
  ]);
  expect(problems.map(({ message }) => message)).toEqual([
    expect.stringMatching(/could mean/),
    expect.stringMatching(/no photo has this name/),
  ]);
});

test('a manifest gives people and attributes, and a table of people gives theirs', async () => {
  const { photos, people } = await collect({
    'a.pgm': photo(),
    'list.csv': 'File;Identity;light\nC:\\lab\\A.PGM;__proto__;side\n',
    'people.csv': 'person,age\n__proto__,31\n',
  });
  expect(photos).toMatchObject([{ person: '__proto__', attributes: { light: 'side' } }]);
  expect(people).toEqual([{ name: '__proto__', attributes: { age: '31' } }]);
});

test.each([
  ['long.csv', 'photo,point,x,y\na.pgm,10,0,9\na.pgm,1,0,0\na.pgm,2,9,0\n'],
  ['wide.csv', 'photo,x_0,x_1,x_2,y_0,y_1,y_2\na,0,9,0,0,0,9\n'],
  ['a.txt', '0 0\n9 0\n0 9\n'],
  [
    'dlib.xml',
    `<dataset><images><image file='a.pgm'><box/><box><part name='0' x='0' y='0'/><part name='10' x='0' y='9'/><part name='2' x='9' y='0'/></box></image></images></dataset>`,
  ],
])('landmarks come from %s', async (name, text) => {
  expect(await collect({ 'a.pgm': photo(), [name]: text })).toMatchObject({
    problems: [],
    photos: [{ landmarks: { points: POINTS } }],
  });
});

test('an import can say that its points are in the stored frame', async () => {
  const turned = await sharp(Buffer.alloc(8), { raw: { width: 4, height: 2, channels: 1 } })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
  const { photos } = await collect({ 'a.jpg': turned, 'a.pts': PTS }, { pointFrame: 'stored' });
  expect([photos[0].width, photos[0].height, photos[0].landmarks!.points[0]]).toEqual([2, 4, [1, 0]]);
});

test('the same bytes under two people are flagged, and an unreadable photo loses no other', async () => {
  const same = photo();
  const { photos, problems } = await collect({
    'p2/b.pgm': same,
    'p1/a.pgm': same,
    'p1/cut.pgm': 'P5 9 9 255\n1',
  });
  expect(photos.map(({ copyOf }) => copyOf)).toEqual([null, 'p1/a.pgm']);
  expect(problems.map(({ file }) => file)).toEqual(['p1/cut.pgm']);
});

test('a zip that would unpack outside its folder is refused', async () => {
  const zip = Buffer.from(
    (await zipOf({ 'up/a.pgm': photo() })).toString('latin1').replaceAll('up/', '../'),
    'latin1',
  );
  await expect(collect({ 'a.zip': zip })).rejects.toThrow(/a.zip: it would unpack outside its folder/);
});

test('a zip is refused by its listed size, and an entry is held to it', async () => {
  const zip = await zipOf({ 'a.pgm': photo() + ' '.repeat(9999) });
  const sizeAt = zip.indexOf('PK\x01\x02') + 24;
  zip.writeUInt32LE(3e9, sizeAt);
  await expect(collect({ 'a.zip': zip })).rejects.toThrow(/more than its limit of 1.0 GB/);
  zip.writeUInt32LE(20, sizeAt);
  expect(await collect({ 'a.zip': zip })).toMatchObject({ photos: [], problems: [{ file: 'a.pgm' }] });
});
