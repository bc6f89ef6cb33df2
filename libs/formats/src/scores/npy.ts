// NumPy's format: https://numpy.org/doc/stable/reference/generated/numpy.lib.format.html
import type { InputFile, ScoreColumn } from '../data';
import { FormatError } from '../errors';
import { readHead } from '../tables/bytes';
import { limits, refuseAbove } from '../tables/limits';
import { type Body, bodyChunks, cellsAt, checkBody, spool, storedBody } from './regions';

interface NpyHeader {
  /** Such as f4 or U12. */
  type: string;
  rows: number;
  columns: number;
  byColumn: boolean;
  body: Body;
}

function fromHalf(bits: number): number {
  const [exponent, fraction] = [(bits >> 10) & 31, (bits & 1023) / 1024];
  const size =
    exponent === 31
      ? fraction
        ? NaN
        : Infinity
      : exponent
        ? (1 + fraction) * 2 ** (exponent - 15)
        : fraction * 2 ** -14;
  return bits >> 15 ? -size : size;
}

const otherTypes = {
  b1: Uint8Array,
  u1: Uint8Array,
  i1: Int8Array,
  u2: Uint16Array,
  i2: Int16Array,
  f2: Uint16Array,
  u4: Uint32Array,
  i4: Int32Array,
  u8: BigUint64Array,
  i8: BigInt64Array,
};

export function looksLikeNpy(start: string): boolean {
  return start.startsWith('\x93NUMPY');
}

export async function readNpyHeader(file: InputFile): Promise<NpyHeader> {
  const head = await readHead(file, 4096);
  const textStart = head[6] === 1 ? 10 : 12;
  const byteOffset = head.length < 12 ? 0 : textStart + head.readUIntLE(8, textStart - 8);
  const text = head.toString('latin1', textStart, byteOffset);
  const descr = /'descr':\s*'([<>|=])(\w+)'/.exec(text);
  const order = /'fortran_order':\s*(True|False)/.exec(text);
  const shape = /'shape':\s*\(([\d,L ]*)\)/.exec(text)?.[1].match(/\d+/g)?.map(Number);
  const refuse = (problem: string): FormatError =>
    new FormatError(
      { file: file.name },
      problem,
      'Save a plain array of one or two dimensions with numpy.save.',
    );
  if (!descr || !order || !shape || !text.endsWith('\n'))
    throw refuse('its .npy header is damaged, or is not that of a plain array');
  const type = descr[2];
  if (!/^(f[48]|U[1-9]\d{0,3})$/.test(type) && !Object.hasOwn(otherTypes, type))
    throw refuse(`it holds values of the type "${type}"`);
  const [rows, columns = 1, ...more] =
    shape.length > 2 ? shape.filter((size, axis) => axis === 0 || size !== 1) : shape;
  if (more.length > 0 || rows * columns === 0) throw refuse(`its shape is (${shape.join(', ')})`);
  const size = Number(type.slice(1));
  const isText = type.startsWith('U');
  const body = {
    byteOffset,
    length: rows * columns * (isText ? size : 1),
    itemBytes: isText ? 4 : size,
    bigEndian: descr[1] === '>',
  };
  await checkBody(file, body);
  return { type, rows, columns, byColumn: order[1] === 'True' && columns > 1, body };
}

async function* converted(file: InputFile, { type, body }: NpyHeader): AsyncGenerator<Float64Array> {
  const Values = otherTypes[type.startsWith('U') ? 'u4' : (type as keyof typeof otherTypes)];
  for await (const { buffer, length } of bodyChunks(file, body)) {
    const values = new Values(buffer as ArrayBuffer, 0, length / body.itemBytes);
    yield Float64Array.from<number | bigint>(values, (value) =>
      type === 'f2' ? fromHalf(Number(value)) : Number(value),
    );
  }
}

function* transposed(values: ScoreColumn, { rows, columns, type }: NpyHeader): Generator<ArrayBufferView> {
  const band = Math.ceil(2 ** 23 / columns);
  for (let top = 0; top < rows; top += band) {
    const height = Math.min(band, rows - top);
    const cells = new (type === 'f4' ? Float32Array : Float64Array)(height * columns);
    for (let column = 0; column < columns; column++) {
      const part = cellsAt(values, column * rows + top, height);
      for (let row = 0; row < height; row++) cells[row * columns + column] = part[row];
    }
    yield cells;
  }
}

/** Row by row. */
export async function readNpyValues(
  file: InputFile,
  header: NpyHeader,
  scratch: string | undefined,
): Promise<ScoreColumn> {
  if (header.type.startsWith('U'))
    throw new FormatError(
      { file: file.name },
      'it holds text and not numbers',
      'Give it as a list of labels.',
    );
  const type = header.type === 'f4' ? 'float32' : 'float64';
  const values = /^f[48]/.test(header.type)
    ? await storedBody(file, header.body, type, scratch)
    : await spool(file, converted(file, header), type, scratch);
  return header.byColumn ? spool(file, transposed(values, header), type, scratch) : values;
}

export async function readNpyLabels(file: InputFile): Promise<string[]> {
  const header = await readNpyHeader(file);
  if (header.columns > 1)
    throw new FormatError(
      { file: file.name },
      'it is a matrix and not a list of labels',
      'Save one label for each photo.',
    );
  refuseAbove(file, header.rows, limits.distinctLabels, 'labels');
  const stored = header.type.startsWith('U')
    ? await spool(file, converted(file, header), 'float64', undefined)
    : await readNpyValues(file, header, undefined);
  const values = cellsAt(stored, 0, stored.length);
  if (!header.type.startsWith('U')) return Array.from(values, String);
  const size = values.length / header.rows;
  return Array.from({ length: header.rows }, (_, row) =>
    String.fromCodePoint(
      ...values.subarray(row * size, (row + 1) * size).filter((code) => code > 0 && code <= 0x10ffff),
    ),
  );
}
