import type { Metadata, Sharp } from 'sharp';
import type { Image, ImageHeader, Size } from '../data';
import { decodeBmp, readBmpHeader } from './bmp';
import { checkSize, unreadableImage } from './image-errors';
import { decodePgm, readPgmHeader } from './pgm';
import { sharp } from './sharp';

/** XMP that tells an average from a photo. */
export const AVERAGE_MARK = '<x:xmpmeta xmlns:x="adobe:ns:meta/" x:xmptk="Likeness face average"/>';

const signatures: [ImageHeader['format'], RegExp][] = [
  ['jpeg', /^ffd8ff/],
  ['png', /^89504e47/],
  ['webp', /^52494646.{8}57454250/],
  ['tiff', /^(49492[ab]00|4d4d002[ab])/],
  ['pgm', /^503[2356]/],
  ['bmp', /^424d/],
];

/** The formats that sharp does not read. */
const ownReaders = {
  pgm: { readHeader: readPgmHeader, decode: decodePgm },
  bmp: { readHeader: readBmpHeader, decode: decodeBmp },
};

function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}

function open(bytes: Buffer): Sharp {
  // Many cameras write JPEGs that draw a warning and decode well. A file that is cut short is an error.
  return sharp(bytes, { limitInputPixels: false, failOn: 'error', autoOrient: true });
}

function refuseAs(name: string): (error: Error) => never {
  return ({ message }) => {
    throw unreadableImage(name, message.split('\n')[0].trim());
  };
}

function spaceOf({ space, channels, hasProfile, hasAlpha }: Metadata): ImageHeader['space'] {
  // Without a profile, sharp would assume a printing press, and dull every colour.
  if (space === 'cmyk' && !hasProfile && !hasAlpha) return 'cmyk';
  return channels === 1 ? 'b-w' : undefined;
}

/** Decodes no pixels. The format is told by the content, not the name. */
export async function readImageHeader(bytes: Uint8Array, name: string): Promise<ImageHeader> {
  const buffer = asBuffer(bytes);
  const format = signatures.find(([, signature]) => signature.test(buffer.toString('hex', 0, 12)))?.[0];
  if (!format)
    throw unreadableImage(name, bytes.length ? 'its format is not supported' : 'the file is empty');
  if (format === 'pgm' || format === 'bmp') {
    const { width, height } = ownReaders[format].readHeader(buffer, name);
    checkSize({ width, height }, name);
    return { format, width, height, orientation: 1 };
  }
  const metadata = await open(buffer).metadata().catch(refuseAs(name));
  checkSize(metadata, name);
  const { autoOrient, orientation = 1, xmp } = metadata;
  return {
    format,
    ...autoOrient,
    orientation,
    space: spaceOf(metadata),
    isAverage: xmp?.includes(AVERAGE_MARK),
  };
}

/** The image as displayed. Asking for a smaller `size` spares decoding a large JPEG in full. */
export async function decodeImage(bytes: Uint8Array, name: string, size?: Size): Promise<Image> {
  return decodePixels(bytes, { name, ...(await readImageHeader(bytes, name)) }, size);
}

/** As `decodeImage`, where the header of these same bytes has been read. For a small photo that halves the time. */
export async function decodePixels(
  bytes: Uint8Array,
  { name, format, space }: ImageHeader & { name: string },
  size?: Size,
): Promise<Image> {
  const buffer = asBuffer(bytes);
  if (format === 'pgm' || format === 'bmp') {
    const image = ownReaders[format].decode(buffer, name);
    return size ? pixelsOf(pipelineOf(image), image.channels === 1 ? 'b-w' : 'srgb', size) : image;
  }
  const pipeline = space === 'cmyk' ? open(buffer).pipelineColourspace(space) : open(buffer);
  const image = await pixelsOf(pipeline, space ?? 'srgb', size).catch(refuseAs(name));
  return space === 'cmyk' ? inksToRgb(image) : image;
}

export function pipelineOf({ data, width, height, channels }: Image): Sharp {
  return sharp(data, { raw: { width, height, channels }, limitInputPixels: false });
}

async function pixelsOf(pipeline: Sharp, space: string, size?: Size): Promise<Image> {
  if (size) pipeline.resize(size.width, size.height, { fit: 'fill' });
  const { data, info } = await pipeline.toColourspace(space).raw().toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, channels: info.channels as Image['channels'], data };
}

function inksToRgb({ width, height, data: inks }: Image): Image {
  const data = new Uint8Array(width * height * 3);
  for (let from = 0, to = 0; to < data.length; from += 4) {
    for (let c = 0; c < 3; c++)
      data[to++] = Math.round(((255 - inks[from + c]) * (255 - inks[from + 3])) / 255);
  }
  return { width, height, channels: 3, data };
}
