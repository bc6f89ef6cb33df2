import type { Image, Size } from '../data';
import { unreadableImage } from './image-errors';

const [PLAIN, RUNS_8, RUNS_4, BIT_FIELDS] = [0, 1, 2, 3];
const FILE_HEADER_BYTES = 14;

interface BmpHeader extends Size {
  isTopDown: boolean;
  bits: number;
  compression: number;
  infoBytes: number;
  start: number;
}

export function readBmpHeader(bytes: Buffer, name: string): BmpHeader {
  const infoBytes = bytes.length < 30 ? Infinity : bytes.readUInt32LE(14);
  if (bytes.length < FILE_HEADER_BYTES + infoBytes || (infoBytes !== 12 && infoBytes < 40)) {
    throw unreadableImage(name, 'its header is damaged');
  }
  const [width, height, bits, compression] =
    infoBytes === 12
      ? [bytes.readUInt16LE(18), bytes.readUInt16LE(20), bytes.readUInt16LE(24), PLAIN]
      : [bytes.readInt32LE(18), bytes.readInt32LE(22), bytes.readUInt16LE(28), bytes.readUInt32LE(30)];
  if (compression > BIT_FIELDS || ![1, 2, 4, 8, 16, 24, 32].includes(bits)) {
    throw unreadableImage(name, 'this kind of BMP is not supported');
  }
  const start = bytes.readUInt32LE(10);
  return { width, height: Math.abs(height), isTopDown: height < 0, bits, compression, infoBytes, start };
}

export function decodeBmp(bytes: Buffer, name: string): Image {
  const header = readBmpHeader(bytes, name);
  const { width, height, bits, compression, isTopDown } = header;
  const hasRuns = compression === RUNS_8 || compression === RUNS_4;
  const valueAt = hasRuns ? expandedRuns(bytes, header, name) : packedValues(bytes, header, name);
  const samplers = bits <= 8 ? paletteSamplers(bytes, header) : maskSamplers(bytes, header, name);
  const channels = samplers.length as Image['channels'];
  const data = new Uint8Array(width * height * channels);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const value = valueAt(x, isTopDown ? y : height - 1 - y);
      for (const sample of samplers) data[at++] = sample(value);
    }
  }
  return { width, height, channels, data };
}

type ValueAt = (x: number, storedRow: number) => number;
/** Takes one channel from a pixel's stored value. */
type Sampler = (value: number) => number;

function packedValues(bytes: Buffer, { width, height, bits, start }: BmpHeader, name: string): ValueAt {
  const stride = Math.ceil((width * bits) / 32) * 4;
  const end = start + stride * (height - 1) + Math.ceil((width * bits) / 8);
  if (bytes.length < end) throw unreadableImage(name, 'it is cut short');
  if (bits > 8) return (x, row) => bytes.readUIntLE(start + row * stride + (x * bits) / 8, bits / 8);
  return (x, row) =>
    (bytes[start + row * stride + ((x * bits) >> 3)] >> (8 - bits - ((x * bits) & 7))) & (2 ** bits - 1);
}

function expandedRuns(bytes: Buffer, { width, height, bits, start }: BmpHeader, name: string): ValueAt {
  const values = new Uint8Array(width * height);
  let [x, row, at] = [0, 0, start];
  const put = (byte: number, i: number): void => {
    if (x < width) values[row * width + x++] = bits === 8 ? byte : i % 2 ? byte & 15 : byte >> 4;
  };
  while (row < height) {
    if (at + 2 > bytes.length) throw unreadableImage(name, 'it is cut short');
    const [count, code] = [bytes[at++], bytes[at++]];
    if (count > 0) for (let i = 0; i < count; i++) put(code, i);
    else if (code === 0) [x, row] = [0, row + 1];
    else if (code === 1) break;
    else if (code === 2) [x, row] = [x + bytes[at++], row + bytes[at++]];
    else {
      for (let i = 0; i < code; i++) put(bytes[at + ((i * bits) >> 3)], i);
      at += Math.ceil((code * bits) / 16) * 2;
    }
  }
  return (column, storedRow) => values[storedRow * width + column];
}

function paletteSamplers(bytes: Buffer, { infoBytes, start }: BmpHeader): Sampler[] {
  const entryBytes = infoBytes === 12 ? 3 : 4;
  const palette = bytes.subarray(FILE_HEADER_BYTES + infoBytes, start).subarray(0, 256 * entryBytes);
  const isGrey = palette.every((value, i) => i % entryBytes > 2 || value === palette[i - (i % entryBytes)]);
  return (isGrey ? [0] : [2, 1, 0]).map((channel) => (value) => palette[value * entryBytes + channel]);
}

function maskSamplers(bytes: Buffer, { bits, compression, infoBytes }: BmpHeader, name: string): Sampler[] {
  let masks = bits === 16 ? [0x7c00, 0x3e0, 0x1f] : [0xff0000, 0xff00, 0xff];
  if (compression === BIT_FIELDS) {
    if (bytes.length < 66) throw unreadableImage(name, 'it is cut short');
    masks = [54, 58, 62].map((at) => bytes.readUInt32LE(at));
    if (infoBytes >= 56 && bytes.readUInt32LE(66)) masks.push(bytes.readUInt32LE(66));
  }
  return masks.map((mask) => (value) => Math.round((((value & mask) >>> 0) / mask) * 255));
}
