// Sizes of images that are only pixels, with no orientation or colour profile to apply.
import type { Size } from '../data';
import { unreadableImage } from './image-errors';

const GAP = String.raw`(?:\s|#[^\r\n]*[\r\n])+`;
const PGM_HEADER = new RegExp(String.raw`^P[2356]${GAP}(\d+)${GAP}(\d+)${GAP}\d+\s`);

/** Also reads PPM, which is the same format in colour. */
export function sizeOfPgm(bytes: Buffer, name: string): Size {
  const match = PGM_HEADER.exec(bytes.toString('latin1', 0, 4096));
  if (!match) throw unreadableImage(name, 'its header is damaged');
  return { width: Number(match[1]), height: Number(match[2]) };
}

export function sizeOfBmp(bytes: Buffer, name: string): Size {
  if (bytes.length < 26) throw unreadableImage(name, 'its header is damaged');
  return bytes.readUInt32LE(14) === 12
    ? { width: bytes.readUInt16LE(18), height: bytes.readUInt16LE(20) }
    : { width: bytes.readInt32LE(18), height: Math.abs(bytes.readInt32LE(22)) };
}

const [FRAME, SCAN, END] = [0xffc0, 0xffda, 0xffd9];
/** JFIF, comments, tables and the restart interval. */
const HARMLESS = [0xffe0, 0xfffe, 0xffdb, 0xffc4, 0xffdd];
/** Bits, and each component's number and sampling: grey, or YCbCr at 4:4:4, 4:2:2 or 4:2:0. */
const USUAL_FRAME = /^08.{8}(010111..|0301(11|21|22)..0211..0311..)$/;

/** Undefined unless it is a whole baseline JPEG of the commonest kind, without metadata. */
export function sizeOfPlainJpeg(bytes: Buffer): (Size & { isGrey: boolean }) | undefined {
  let frame: Buffer | undefined;
  for (let at = 2; at + 5 < bytes.length;) {
    const marker = bytes.readUInt16BE(at);
    const next = at + 2 + bytes.readUInt16BE(at + 2);
    if (marker === FRAME) frame = bytes.subarray(at + 4, next);
    else if (marker === SCAN) {
      if (!frame || !USUAL_FRAME.test(frame.toString('hex')) || bytes[at + 4] !== frame[5]) break;
      if (bytes.readUInt16BE(bytes.length - 2) !== END) break;
      return { width: frame.readUInt16BE(3), height: frame.readUInt16BE(1), isGrey: frame[5] === 1 };
    } else if (!HARMLESS.includes(marker)) break;
    at = next;
  }
  return undefined;
}
