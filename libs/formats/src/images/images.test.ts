import { crc32 } from 'node:zlib';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { toDisplayedFrame } from '../landmarks';
import { decodeImage, encodeImage, makeThumbnail, readImageHeader } from '.';

const pixels = async (bytes) => [...(await decodeImage(bytes, 'a')).data];
const raw = (data, width, height, channels) => sharp(data, { raw: { width, height, channels } });
const colours: any = { width: 2, height: 1, channels: 3, data: Uint8Array.of(255, 0, 0, 1, 2, 3) };

function bmp(width, height, bits, compression, palette, body) {
  const header = Buffer.alloc(54);
  header.write('BM');
  const fields = {
    10: 54 + palette.length,
    14: 40,
    18: width,
    22: height,
    26: 1,
    28: bits,
    30: compression,
    46: palette.length / 4,
  };
  for (const [at, value] of Object.entries(fields)) header.writeInt32LE(value, Number(at));
  return Buffer.concat([header, Buffer.from([...palette, ...body])]);
}

test.each(['png', 'tiff'] as const)('%s keeps every pixel', async (encoding) => {
  expect(await pixels(await encodeImage(colours, encoding))).toEqual([...colours.data]);
});

test.each([1, 2, 3, 4, 5, 6, 7, 8])(
  'stored points follow their pixels through EXIF orientation %i',
  async (orientation) => {
    const bytes = await raw(Uint8Array.of(255, 0, 0, 0, 0, 0, 0, 0), 4, 2, 1)
      .withMetadata({ orientation })
      .png()
      .toBuffer();
    const { data, width, height, channels } = await decodeImage(bytes, 'a');
    const [[x, y]] = toDisplayedFrame([[0, 0]], await readImageHeader(bytes, 'a'));
    expect(data[(y * width + x) * channels]).toBe(255);
    if (orientation === 6) expect([width, height, x, y]).toEqual([2, 4, 1, 0]);
  },
);

test('16-bit grey is scaled, not clipped', async () => {
  const levels = Uint16Array.of(0, 256, 32896, 65535);
  const files = [
    await raw(levels, 4, 1, 1).toColourspace('grey16').png().toBuffer(),
    await raw(levels, 4, 1, 1).toColourspace('grey16').tiff({ compression: 'none' }).toBuffer(),
    Buffer.concat([Buffer.from('P5 4 1 65535\n'), Buffer.from(levels.slice().buffer).swap16()]),
    Buffer.from(`P2\n# a comment\n4 1\n65535\n${levels.join(' ')}`),
  ];
  for (const file of files) expect(await pixels(file)).toEqual([0, 1, 128, 255]);
});

test('a CMYK JPEG of (0, 255, 255, 0) is opaque red', async () => {
  // An 8 × 8 baseline JPEG with Adobe's marker and no profile.
  const bytes = Buffer.from(
    '/9j/7gAOQWRvYmUAZAAAAAAA/9sAQwABAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEB/8AAFAgACAAIBEMRAE0RAFkRAEsRAP/EABUAAQEAAAAAAAAAAAAAAAAAAAoL/8QAFBABAAAAAAAAAAAAAAAAAAAAAP/aAA4EQwBNAFkASwAAPwB/Cf8Ap/5/D//Z',
    'base64',
  );
  expect((await pixels(bytes)).slice(0, 6)).toEqual([255, 0, 0, 255, 0, 0]);
});

test('grey with transparency becomes RGBA', async () => {
  const bytes = await raw(Uint8Array.of(200, 255, 9, 0), 2, 1, 2)
    .toColourspace('b-w')
    .png()
    .toBuffer();
  expect(await pixels(bytes)).toEqual([200, 200, 200, 255, 9, 9, 9, 0]);
});

test('BMP is read in colour, with a palette, top down and run-length encoded', async () => {
  const inRgb = (levels) => levels.flatMap((level) => [level, level, level]);
  const greys = [7, 7, 7, 0, 99, 99, 99, 0];
  expect(await pixels(bmp(1, 2, 24, 0, [], [3, 2, 1, 0, 6, 5, 4, 0]))).toEqual([4, 5, 6, 1, 2, 3]);
  expect(await pixels(bmp(1, -2, 8, 0, greys, [0, 0, 0, 0, 1, 0, 0, 0]))).toEqual(inRgb([7, 99]));
  expect(await pixels(bmp(3, 1, 1, 0, greys, [0b10100000, 0, 0, 0]))).toEqual(inRgb([99, 7, 99]));
  expect(await pixels(bmp(5, 1, 8, 1, greys, [2, 1, 0, 3, 0, 1, 0, 0, 0, 1]))).toEqual(
    inRgb([99, 99, 7, 99, 7]),
  );
});

test('small JPEGs of any size and sampling decode as libjpeg has them, but for rounding', async () => {
  for (const [width, height] of [
    [1, 1],
    [2, 3],
    [7, 9],
    [16, 16],
    [17, 33],
    [92, 112],
    [250, 131],
  ]) {
    const waves = Uint8Array.from({ length: width * height * 3 }, (_, i) => {
      const [x, y] = [Math.floor(i / 3) % width, Math.floor(i / 3 / width)];
      return 128 + 100 * Math.sin(x / 9 + (i % 3)) * Math.cos(y / 7 - (i % 3));
    });
    for (const [space, chromaSubsampling] of [
      ['srgb', '4:2:0'],
      ['srgb', '4:4:4'],
      ['b-w', '4:4:4'],
    ]) {
      const bytes = await raw(waves, width, height, 3)
        .toColourspace(space)
        .jpeg({ chromaSubsampling })
        .toBuffer();
      expect(await readImageHeader(bytes, 'a')).toMatchObject({ width, height });
      const [ours, expected] = [
        await pixels(bytes),
        await sharp(bytes).toColourspace(space).raw().toBuffer(),
      ];
      expect(ours.length).toBe(expected.length);
      const worst = ours.reduce((most, level, i) => Math.max(most, Math.abs(level - expected[i])), 0);
      expect(worst, `${width} × ${height} ${chromaSubsampling}`).toBeLessThanOrEqual(6);
    }
  }
});

test('a thumbnail is upright and has no metadata', async () => {
  const photo = await raw(Buffer.alloc(3200), 80, 40, 1)
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD0: { Artist: 'lab' } })
    .jpeg()
    .toBuffer();
  const { width, height, exif, icc } = await sharp(await makeThumbnail(photo, 'a', 20)).metadata();
  expect([width, height, exif, icc]).toEqual([10, 20, undefined, undefined]);
});

test('an image over the pixel limit is refused from its header', async () => {
  const png = await encodeImage(colours);
  png.writeUInt32BE(20_000, 16);
  png.writeUInt32BE(20_000, 20);
  png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
  for (const file of [png, Buffer.from('P5 20000 20000 255\n'), bmp(20_000, 20_000, 24, 0, [], [])]) {
    await expect(decodeImage(file, 'big')).rejects.toThrow(/big: 20000 × 20000 .* 120 megapixels/);
  }
});

test('a file that is cut short or is no image is refused by name', async () => {
  const jpeg = await raw(
    Uint8Array.from({ length: 40_000 }, (_, i) => i * i),
    200,
    200,
    1,
  )
    .jpeg()
    .toBuffer();
  for (const file of [
    jpeg.subarray(0, jpeg.length / 2),
    Buffer.from('P5 9 9 255\n1'),
    bmp(9, 9, 24, 0, [], [1]),
    Buffer.from('<svg/>'),
    Buffer.alloc(0),
  ]) {
    await expect(decodeImage(file, 'bad.jpg')).rejects.toThrow(/bad.jpg: this image cannot be read/);
  }
});
