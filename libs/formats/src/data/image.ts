export interface Size {
  width: number;
  height: number;
}

/** 8-bit sRGB pixels as displayed, row by row: grey, RGB, or RGBA that is not premultiplied. */
export interface Image extends Size {
  channels: 1 | 3 | 4;
  data: Uint8Array;
}

/** The size is the displayed one. */
export interface ImageHeader extends Size {
  format: 'jpeg' | 'png' | 'webp' | 'tiff' | 'pgm' | 'bmp';
  /** EXIF orientation, from 1 (upright) to 8. */
  orientation: number;
  /** Set where the pixels are not decoded as sRGB: grey, and CMYK without a profile. */
  space?: 'b-w' | 'cmyk';
  /** Set on an image that `encodeImage` marked as an average. */
  isAverage?: boolean;
}
