export { decodeImage, decodePixels, readImageHeader } from './decode-image';
export { encodeImage, type ImageEncoding, makeThumbnail } from './encode-image';
export { MAX_PIXELS } from './image-errors';
export { encodeStimulus } from './encode-stimulus';
