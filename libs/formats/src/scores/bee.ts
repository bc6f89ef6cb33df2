import type { InputFile } from '../data';
import { FormatError } from '../errors';
import { readHead } from '../tables/bytes';
import type { Body } from './regions';

export const beeFailure = -3.4028234663852886e38;
export const beeByteOrderMark = '\x78\x56\x34\x12';
export const maskBytes = { match: 0xff, nonMatch: 0x7f, leftOut: 0x00 };

interface BeeHeader {
  isDistance: boolean;
  isMask: boolean;
  targetList: string;
  probeList: string;
  rows: number;
  columns: number;
  body: Body;
}

export function looksLikeBee(start: string): boolean {
  return /^[SDM]2\r?\n.*\r?\n.*\r?\nM[A-Z] /.test(start);
}

export async function readBeeHeader(file: InputFile): Promise<BeeHeader> {
  const start = (await readHead(file, 16_384)).toString('latin1');
  const parts = /^([SDM])2\r?\n(.*)\r?\n(.*)\r?\nM([FB]) +([1-9]\d*) +([1-9]\d*) ([^]{4})\r?\n/.exec(start);
  const bigEndian = parts?.[7] === '\x12\x34\x56\x78';
  if (!parts || (parts[7] !== beeByteOrderMark && !bigEndian))
    throw new FormatError(
      { file: file.name },
      'it does not start with the four lines of a BEE header',
      'They are S2 or D2, the target list, the probe list, and MF or MB with the rows, the columns and 0x12345678.',
    );
  const [header, kind, targetList, probeList, cell] = parts;
  const [rows, columns] = [Number(parts[5]), Number(parts[6])];
  const isMask = cell === 'B';
  const body = { byteOffset: header.length, length: rows * columns, itemBytes: isMask ? 1 : 4, bigEndian };
  return { isDistance: kind === 'D', isMask, targetList, probeList, rows, columns, body };
}
