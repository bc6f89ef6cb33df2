import { closeSync, mkdtempSync, openSync, readSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { FileRegion, InputFile } from '../data';
import { FormatError } from '../errors';
import { byteChunks, storedForm } from '../tables/bytes';
import { limits, refuseAbove } from '../tables/limits';

const arrayTypes = { float32: Float32Array, float64: Float64Array, uint8: Uint8Array };

export type CellType = FileRegion['type'];
export type Cells<Type extends CellType = CellType> = InstanceType<(typeof arrayTypes)[Type]>;
export type Stored<Type extends CellType = CellType> = Cells<Type> | FileRegion;
type AnyStored = Float32Array | Float64Array | Uint8Array | FileRegion;

const keptInMemory = 32 * 2 ** 20;

export function bytesOf(values: ArrayBufferView): Buffer {
  return Buffer.from(values.buffer, values.byteOffset, values.byteLength);
}

export function cellsAt(
  stored: AnyStored,
  start: number,
  length: number,
): Float32Array | Float64Array | Uint8Array {
  if (!('path' in stored)) return stored.subarray(start, start + length);
  const cells = new arrayTypes[stored.type](length);
  const descriptor = openSync(stored.path, 'r');
  try {
    readSync(descriptor, cells, 0, cells.byteLength, stored.byteOffset + start * cells.BYTES_PER_ELEMENT);
  } finally {
    closeSync(descriptor);
  }
  return cells;
}

/** Collects values in memory while they are few, and in the scratch folder beyond that. */
export async function spool<Type extends CellType>(
  file: InputFile,
  chunks: AsyncIterable<ArrayBufferView> | Iterable<ArrayBufferView>,
  type: Type,
  scratch: string | undefined,
): Promise<Stored<Type>> {
  const held: Buffer[] = [];
  let bytes = 0;
  let path: string | undefined;
  for await (const chunk of chunks) {
    bytes += chunk.byteLength;
    if (scratch === undefined)
      refuseAbove(file, bytes, limits.wholeFileBytes, 'bytes to convert without a scratch folder');
    else if (bytes > keptInMemory) path ??= join(mkdtempSync(join(scratch, 'matrix-')), type);
    if (path)
      for (const part of [...held.splice(0), bytesOf(chunk)]) writeFileSync(path, part, { flag: 'a' });
    else held.push(Buffer.from(bytesOf(chunk)));
  }
  const length = bytes / arrayTypes[type].BYTES_PER_ELEMENT;
  if (path) return { path, byteOffset: 0, length, type };
  const cells = new arrayTypes[type](length);
  bytesOf(cells).set(Buffer.concat(held));
  return cells as Cells<Type>;
}

/** The values that follow a binary header. */
export interface Body {
  byteOffset: number;
  length: number;
  itemBytes: number;
  bigEndian: boolean;
}

function checkSize(file: InputFile, { byteOffset, length, itemBytes }: Body, size: number): void {
  const [expected, found] = [length * itemBytes, size - byteOffset];
  // Some writers end the file with a line end.
  if (
    found >= expected &&
    found <= expected + 2 &&
    (found === expected || found - expected < Math.max(2, itemBytes))
  )
    return;
  throw new FormatError(
    { file: file.name },
    `its header promises ${expected.toLocaleString('en')} bytes of values, but ${found < expected ? `only ${found.toLocaleString('en')}` : 'more'} follow`,
    'The file is cut off or its header is wrong. Copy or export it again.',
  );
}

/** Little-endian, in whole values. */
export async function* bodyChunks(file: InputFile, body: Body): AsyncGenerator<Buffer> {
  const { byteOffset, itemBytes } = body;
  const end = byteOffset + body.length * itemBytes;
  let position = 0;
  let rest = Buffer.alloc(0);
  for await (const chunk of byteChunks(file)) {
    const part = chunk.subarray(Math.max(0, byteOffset - position), Math.max(0, end - position));
    if ((position += chunk.length) > end + 2) break;
    const joined = Buffer.allocUnsafeSlow(rest.length + part.length);
    joined.set(rest);
    joined.set(part, rest.length);
    const whole = joined.subarray(0, joined.length - (joined.length % itemBytes));
    rest = joined.subarray(whole.length);
    if (body.bigEndian && itemBytes > 1)
      whole[itemBytes === 2 ? 'swap16' : itemBytes === 4 ? 'swap32' : 'swap64']();
    yield whole;
  }
  checkSize(file, body, position);
}

/** Refuses a body that the file cannot hold, and says whether it can be used where it lies. */
export async function checkBody(file: InputFile, body: Body): Promise<boolean> {
  refuseAbove(file, body.length, limits.matrixCells, 'cells, by its header');
  const { size, gzipped } = await storedForm(file);
  if (!gzipped) checkSize(file, body, size);
  return !gzipped && (!body.bigEndian || body.itemBytes === 1);
}

export async function storedBody<Type extends CellType>(
  file: InputFile,
  body: Body,
  type: Type,
  scratch: string | undefined,
): Promise<Stored<Type>> {
  if (await checkBody(file, body))
    return { path: file.path, byteOffset: body.byteOffset, length: body.length, type };
  return spool(file, bodyChunks(file, body), type, scratch);
}
