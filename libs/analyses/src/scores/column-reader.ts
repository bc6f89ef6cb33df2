import { closeSync, openSync, readSync } from 'node:fs';
import type { FileRegion } from '@likeness/formats/data';
import { DataError } from '@likeness/stats/errors';

type Column = Float32Array | Float64Array | Uint8Array | FileRegion;

const BYTES = { float32: 4, float64: 8, uint8: 1 };

function typeOf(column: Column): FileRegion['type'] {
  if ('path' in column) return column.type;
  return ({ 1: 'uint8', 4: 'float32', 8: 'float64' } as const)[column.BYTES_PER_ELEMENT as 1 | 4 | 8];
}

/** Reads runs of a column of scores or of a mask, whether it is in memory or on disk. */
export class ColumnReader {
  readonly type: FileRegion['type'];
  private file: number | undefined;

  constructor(private readonly column: Column) {
    this.type = typeOf(column);
  }

  read(start: number, length: number, into: Uint8Array): void {
    const { column } = this;
    const [offset, bytes] = [start * BYTES[this.type], length * BYTES[this.type]];
    if (!('path' in column))
      return into.set(new Uint8Array(column.buffer, column.byteOffset + offset, bytes));
    this.file ??= openSync(column.path, 'r');
    for (let done = 0; done < bytes;) {
      const read = readSync(this.file, into, done, bytes - done, column.byteOffset + offset + done);
      if (read === 0)
        throw new DataError(`${column.path} ends before its last score.`, 'Copy the file again.');
      done += read;
    }
  }

  valueAt(index: number): number {
    const cell = new DataView(new ArrayBuffer(8));
    this.read(index, 1, new Uint8Array(cell.buffer));
    if (this.type === 'uint8') return cell.getUint8(0);
    return this.type === 'float32' ? cell.getFloat32(0, true) : cell.getFloat64(0, true);
  }

  close(): void {
    if (this.file !== undefined) closeSync(this.file);
    this.file = undefined;
  }
}
