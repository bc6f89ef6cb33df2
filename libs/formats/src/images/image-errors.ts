import type { Size } from '../data';
import { FormatError } from '../errors';

const MAX_PIXELS = 120_000_000;

export function unreadableImage(file: string, cause: string): FormatError {
  return new FormatError(
    { file },
    `this image cannot be read (${cause}).`,
    'Copy it again, or save it as JPEG, PNG, WebP, TIFF, PGM or BMP.',
  );
}

export function checkSize({ width, height }: Size, file: string): void {
  if (!(width > 0 && height > 0)) throw unreadableImage(file, 'it has no pixels');
  if (width * height > MAX_PIXELS) {
    throw new FormatError(
      { file },
      `${width} × ${height} pixels is over the limit of ${MAX_PIXELS / 1e6} megapixels.`,
      'Crop or shrink the image.',
    );
  }
}
