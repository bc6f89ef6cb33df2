export { decodeImage, decodePixels, readImageHeader } from './decode-image';
export { encodeImage, type ImageEncoding, makeThumbnail } from './encode-image';
export { encodeStimulus } from './encode-stimulus';
