import type { Image, Size } from '../data';
import { pipelineOf } from './decode-image';

/** The grey of the page on which participants see it. */
const background = '#d9d9d9';

/** A JPEG of exactly this size with no metadata. The image is scaled to fit, never cropped or stretched. */
export function encodeStimulus(image: Image, { width, height }: Size): Promise<Buffer> {
  return pipelineOf(image)
    .flatten({ background })
    .resize(width, height, { fit: 'contain', background })
    .toColourspace('srgb')
    .jpeg({ quality: 92, chromaSubsampling: '4:4:4' })
    .toBuffer();
}
