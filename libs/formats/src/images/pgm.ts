import type { Image, Size } from '../data';
import { unreadableImage } from './image-errors';

const GAP = String.raw`(?:\s|#[^\r\n]*[\r\n])+`;
const HEADER = new RegExp(String.raw`^P([2356])${GAP}(\d+)${GAP}(\d+)${GAP}(\d+)\s`);

interface PgmHeader extends Size {
  channels: 1 | 3;
  isText: boolean;
  white: number;
  start: number;
}

/** Also reads PPM, which is the same format in colour. */
export function readPgmHeader(bytes: Buffer, name: string): PgmHeader {
  const match = HEADER.exec(bytes.toString('latin1', 0, 4096));
  const [kind, width, height, white] = match?.slice(1).map(Number) ?? [];
  if (!match || white < 1 || white > 65535) throw unreadableImage(name, 'its header is damaged');
  return { width, height, white, channels: kind % 3 ? 1 : 3, isText: kind < 5, start: match[0].length };
}

export function decodePgm(bytes: Buffer, name: string): Image {
  const { width, height, channels, isText, white, start } = readPgmHeader(bytes, name);
  const count = width * height * channels;
  const sampleBytes = white > 255 ? 2 : 1;
  const samples = isText
    ? textSamples(bytes.toString('latin1', start))
    : bytes.subarray(start, start + count * sampleBytes);
  const isWide = !isText && sampleBytes === 2;
  if (samples.length < count * (isWide ? 2 : 1)) throw unreadableImage(name, 'it is cut short');
  if (white === 255) return { width, height, channels, data: new Uint8Array(samples).subarray(0, count) };
  const data = new Uint8Array(count);
  for (let i = 0; i < count; i++) {
    const sample = isWide ? samples[2 * i] * 256 + samples[2 * i + 1] : samples[i];
    data[i] = Math.min(255, Math.round((sample * 255) / white));
  }
  return { width, height, channels, data };
}

function textSamples(text: string): Uint16Array {
  const samples = new Uint16Array(Math.ceil(text.length / 2));
  let count = 0;
  for (const [, digits] of text.matchAll(/#.*|(\d+)/g)) if (digits) samples[count++] = Number(digits);
  return samples.subarray(0, count);
}
