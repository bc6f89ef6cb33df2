import type { Metadata, Sharp } from 'sharp';
import type { Image, ImageHeader, Size } from '../data';
import { decodePlain } from './decode-plain';
import { checkSize, unreadableImage } from './image-errors';
import { sizeOfBmp, sizeOfPgm, sizeOfPlainJpeg } from './plain-headers';
import { loadSharp } from './sharp';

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

/** Each call of sharp costs as much as decoding a photo of 300 × 300. Above this size that no longer shows. */
const MOST_PLAIN_PIXELS = 500_000;

function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}

function open(bytes: Buffer): Sharp {
  // Many cameras write JPEGs that draw a warning and decode well. A file that is cut short is an error.
  return loadSharp()(bytes, { limitInputPixels: false, failOn: 'error', autoOrient: true });
}

function refuseAs(name: string): (error: Error) => never {
  return ({ message }) => {
    const cause = message.split('\n')[0].replace('Decode image failed', '').trim();
    throw unreadableImage(name, cause.replace('failed to fill whole buffer', 'it is cut short'));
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
  const start = buffer.toString('hex', 0, 12);
  const format = signatures.find(([, signature]) => signature.test(start))?.[0];
  if (!format)
    throw unreadableImage(name, bytes.length ? 'its format is not supported' : 'the file is empty');
  if (format === 'pgm' || format === 'bmp') {
    const size = (format === 'pgm' ? sizeOfPgm : sizeOfBmp)(buffer, name);
    checkSize(size, name);
    return { format, ...size, orientation: 1 };
  }
  const plain = format === 'jpeg' && sizeOfPlainJpeg(buffer);
  if (plain) {
    const { width, height, isGrey } = plain;
    checkSize(plain, name);
    return { format, width, height, orientation: 1, space: isGrey ? 'b-w' : undefined };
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

/** As `decodeImage`, where the header of these same bytes has been read. */
export async function decodePixels(
  bytes: Uint8Array,
  { name, format, space, width, height }: ImageHeader & { name: string },
  size?: Size,
): Promise<Image> {
  const buffer = asBuffer(bytes);
  if (format === 'pgm' || format === 'bmp') {
    const image = await decodePlain(buffer, { width, height }).catch(refuseAs(name));
    return size ? pixelsOf(pipelineOf(image), image.channels === 1 ? 'b-w' : 'srgb', size) : image;
  }
  if (format === 'jpeg' && !size && width * height <= MOST_PLAIN_PIXELS && sizeOfPlainJpeg(buffer)) {
    // What is damaged is left to sharp, which says how.
    const image = await decodePlain(buffer, { width, height }).catch(() => undefined);
    if (image) return image;
  }
  const pipeline = space === 'cmyk' ? open(buffer).pipelineColourspace(space) : open(buffer);
  const image = await pixelsOf(pipeline, space ?? 'srgb', size).catch(refuseAs(name));
  return space === 'cmyk' ? inksToRgb(image) : image;
}

export function pipelineOf({ data, width, height, channels }: Image): Sharp {
  return loadSharp()(data, { raw: { width, height, channels }, limitInputPixels: false });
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
