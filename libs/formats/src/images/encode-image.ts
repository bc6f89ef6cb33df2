import type { Image } from '../data';
import { AVERAGE_MARK, decodeImage, pipelineOf, readImageHeader } from './decode-image';

export type ImageEncoding = 'png' | 'jpeg' | 'webp' | 'tiff';

function hasTransparency({ channels, data }: Image): boolean {
  if (channels === 4) for (let at = 3; at < data.length; at += 4) if (data[at] < 255) return true;
  return false;
}

/** Writes no metadata, but for an average's mark. PNG and TIFF lose nothing. JPEG has no transparency, which becomes white. */
export function encodeImage(
  image: Image,
  encoding: ImageEncoding = 'png',
  { isAverage = false } = {},
): Promise<Buffer> {
  const pipeline = pipelineOf(image).toColourspace(image.channels === 1 ? 'b-w' : 'srgb');
  // A stored texture must come back as RGBA, so only a finished average drops an alpha that it does not need.
  if (isAverage && !hasTransparency(image)) pipeline.removeAlpha();
  if (isAverage) pipeline.withXmp(AVERAGE_MARK);
  switch (encoding) {
    case 'png':
      // Photos gain little from harder compression, which takes several times as long.
      return pipeline.png({ compressionLevel: 2 }).toBuffer();
    case 'tiff':
      return pipeline.tiff({ compression: 'lzw' }).toBuffer();
    case 'jpeg':
      return pipeline.flatten({ background: 'white' }).jpeg({ quality: 92 }).toBuffer();
    case 'webp':
      return pipeline.webp({ quality: 85, effort: 2 }).toBuffer();
  }
}

/** An upright WebP without metadata. It is never larger than the photo. */
export async function makeThumbnail(bytes: Uint8Array, name: string, longestSide = 256): Promise<Buffer> {
  const { width, height } = await readImageHeader(bytes, name);
  const scale = Math.min(1, longestSide / Math.max(width, height));
  const size = { width: Math.round(width * scale) || 1, height: Math.round(height * scale) || 1 };
  return encodeImage(await decodeImage(bytes, name, size), 'webp');
}
