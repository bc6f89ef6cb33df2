import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import type { FileRegion, ScoreColumn } from '@likeness/formats/data';

/** Scores, or a mask. */
export type Column = ScoreColumn | Uint8Array;

const arrayTypes = { float32: Float32Array, float64: Float64Array, uint8: Uint8Array };

export function typeOf(column: Column): FileRegion['type'] {
  if ('path' in column) return column.type;
  return column instanceof Float32Array ? 'float32' : column instanceof Float64Array ? 'float64' : 'uint8';
}

export function bytesPerValue(column: Column): number {
  return arrayTypes[typeOf(column)].BYTES_PER_ELEMENT;
}

export function bytesOf(values: ArrayBufferView): Uint8Array {
  return new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
}

export async function* byteChunks(column: Column): AsyncIterable<Uint8Array> {
  if (!('path' in column)) return yield bytesOf(column);
  if (column.length === 0) return;
  const end = column.byteOffset + column.length * bytesPerValue(column) - 1;
  yield* createReadStream(column.path, { start: column.byteOffset, end, highWaterMark: 2 ** 22 });
}

export async function inMemory(column: ScoreColumn): Promise<ArrayLike<number>> {
  if (!('path' in column)) return column;
  const values = new arrayTypes[column.type](column.length);
  bytesOf(values).set(await buffer(byteChunks(column)));
  return values;
}
