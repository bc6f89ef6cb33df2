import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { transformed, TYPICAL_FACE } from '@likeness/faces/shapes';
import { decodeImage, encodeImage } from '@likeness/formats/images';
import { parseTem, writeTem } from '@likeness/formats/landmarks';
import { describe, expect, test } from 'vitest';
import { likeness, likenessJson, referenceData, scratchFolder } from '../support/likeness';

const points = transformed(TYPICAL_FACE.points, { a: 0.25, b: 0, dx: 50, dy: 30 });
const imageAt = (path) => decodeImage(readFileSync(path), path);
const pointsAt = (path) => parseTem(readFileSync(path, 'utf8'), path).points;

async function folderOf(levels) {
  const folder = scratchFolder();
  for (const level of levels) {
    const data = new Uint8Array(10_000).fill(level);
    writeFileSync(
      join(folder, `${level}.png`),
      await encodeImage({ width: 100, height: 100, channels: 1, data }),
    );
    writeFileSync(join(folder, `${level}.tem`), writeTem({ scheme: 'ibug-68', points }));
  }
  return folder;
}

test('writes a masked average of the size asked for, and does not average its own output', async () => {
  const folder = await folderOf([100, 200]);
  const args = ['average', folder, '--out', join(folder, 'a.png'), '--size', '60x80', '--align', 'eyes'];
  likeness(args);
  likeness(['average', folder, '--out', join(folder, 'earlier.jpg')]);
  expect(likenessJson(args).photos).toEqual(['100.png', '200.png']);
  const { width, height, data } = await imageAt(join(folder, 'a.png'));
  expect([width, height, data[3], data[4 * (40 * 60 + 30)]]).toEqual([60, 80, 0, 150]);
  expect(pointsAt(join(folder, 'a.tem'))).toHaveLength(68);
});

test('leaves out mirrored points and a photo that is cut short, and names them', async () => {
  const folder = await folderOf([10, 20, 200]);
  writeFileSync(
    join(folder, '10.tem'),
    writeTem({ scheme: 'ibug-68', points: points.map(([x, y]) => [99 - x, y]) }),
  );
  writeFileSync(join(folder, '20.png'), 'P5 100 100 255\n1');
  const out = join(scratchFolder(), 'a.png');
  const { stderr } = likeness(['average', folder, '--out', out, '--full-frame']);
  expect(stderr).toMatch(/Left out 10.png: the landmarks are mirrored[^]*Left out 20.png: .* cut short/);
  expect(new Set((await imageAt(out)).data)).toEqual(new Set([200]));
});

test('stops at a mixture of schemes, a damaged landmark file, or an output that would replace an input', async () => {
  const folder = await folderOf([1, 2]);
  const refusal = (out) => {
    const { status, stderr } = likeness(['average', folder, '--out', join(folder, out)]);
    expect([status, existsSync(join(folder, out))]).toEqual([1, false]);
    return stderr;
  };
  expect(refusal('1.jpg')).toMatch(/would replace the photo 1.png/);
  expect(likeness(['average', folder, '--out', join(folder, '1.png')]).stderr).toMatch(
    /would replace the photo/,
  );
  writeFileSync(join(folder, '2.tem'), '3\n0 0\n9 0\n0 9\n');
  expect(refusal('a.png')).toMatch(/1.tem has ibug-68, but 2.tem has points-3/);
  writeFileSync(join(folder, '2.tem'), '3\n0 0\nnine 0\n0 9\n');
  expect(refusal('a.png')).toMatch(/2.tem, row 3/);
});

describe.skipIf(!referenceData)("WebMorph's London composites", () => {
  test.each(['f_african', 'f_white', 'm_easian', 'm_wasian'])('%s', async (name) => {
    const london = join(referenceData!, 'faces/london');
    const members = new RegExp(`${name},(.*)`).exec(
      readFileSync(`${london}/composites/members.csv`, 'utf8'),
    )![1];
    const out = join(scratchFolder(), 'a');
    const photos = members
      .trim()
      .split(' ')
      .map((id) => `${london}/photos/${id}_03.jpg`);
    likenessJson(['average', ...photos, '--align', 'none', '--full-frame', '--out', `${out}.png`]);
    const [ours, theirs] = [out, `${london}/composites/${name}`].map((path) =>
      pointsAt(`${path}.tem`).flat(),
    );
    expect(Math.hypot(...ours.map((value, i) => value - theirs[i])) / Math.sqrt(189)).toBeLessThan(0.1);
    if (name !== 'f_white') return;
    const [image, composite] = await Promise.all(
      [`${out}.png`, `${london}/composites/${name}.jpg`].map(imageAt),
    );
    const level = ({ data, channels }, x, y, channel) => data[(y * 1350 + x) * channels + channel];
    let difference = 0;
    for (let y = 500; y < 1000; y++)
      for (let x = 480; x < 870; x++)
        for (let c = 0; c < 3; c++) difference += Math.abs(level(image, x, y, c) - level(composite, x, y, c));
    expect(difference / (500 * 390 * 3)).toBeLessThan(9);
  });
});
