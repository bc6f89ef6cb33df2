import { createRequire } from 'node:module';
import type * as Decoders from '@napi-rs/image';
import type { Image, Size } from '../data';

let decoders: typeof Decoders | undefined;

/** Decodes with image-rs, which reads PGM and BMP and costs little a call, but ignores all metadata. */
export async function decodePlain(bytes: Buffer, { width, height }: Size): Promise<Image> {
  decoders ??= createRequire(import.meta.url)('@napi-rs/image') as typeof Decoders;
  const data = await new decoders.Transformer(bytes).rawPixels();
  const bytesAPixel = data.length / (width * height);
  // A 16-bit PGM or PPM.
  if (bytesAPixel === 2 || bytesAPixel === 6) {
    const narrowed = new Uint8Array(data.length / 2).map((_, i) =>
      Math.round(data.readUInt16LE(2 * i) / 257),
    );
    return { width, height, channels: (bytesAPixel / 2) as Image['channels'], data: narrowed };
  }
  return { width, height, channels: bytesAPixel as Image['channels'], data };
}
