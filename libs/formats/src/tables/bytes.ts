import { type FileReadResult, open } from 'node:fs/promises';
import type { InputFile } from '../data';
import { FormatError } from '../errors';
import { limits, refuseAbove } from './limits';

export const chunkBytes = 2 ** 20;

export async function* storedChunks(file: InputFile, start = 0, end = Infinity): AsyncGenerator<Buffer> {
  const handle = await open(file.path);
  try {
    // The next chunk is read while the caller works on this one, so two buffers take turns.
    const buffers = [Buffer.allocUnsafeSlow(chunkBytes), Buffer.allocUnsafeSlow(chunkBytes)];
    let position = start;
    const read = (turn: number): Promise<FileReadResult<Buffer>> =>
      handle.read(buffers[turn], 0, Math.min(chunkBytes, end - position), position);
    let reading = read(0);
    for (let turn = 1; ; turn ^= 1) {
      const { buffer, bytesRead } = await reading;
      if (bytesRead === 0) return;
      position += bytesRead;
      reading = read(turn);
      reading.catch(() => undefined);
      yield buffer.subarray(0, bytesRead);
    }
  } finally {
    await handle.close();
  }
}

async function* unzippedChunks(file: InputFile): AsyncGenerator<Buffer> {
  const [{ createReadStream }, { pipeline }, { createGunzip }] = await Promise.all([
    import('node:fs'),
    import('node:stream'),
    import('node:zlib'),
  ]);
  yield* pipeline(createReadStream(file.path), createGunzip({ chunkSize: chunkBytes }), () => undefined);
}

function unreadable(file: InputFile, error: unknown): unknown {
  const { code = '' } = error as NodeJS.ErrnoException;
  const place = { file: file.name };
  if (code.startsWith('Z_'))
    return new FormatError(place, 'its gzip data is cut off or damaged', 'Copy or compress it again.');
  const problem = {
    ENOENT: 'there is no such file',
    ENOTDIR: 'there is no such file',
    EISDIR: 'it is a folder',
    EACCES: 'it may not be read',
    ESPIPE: 'it is a pipe',
  }[code];
  return problem ? new FormatError(place, problem, 'Give the path of a file that can be read.') : error;
}

export async function storedForm(file: InputFile): Promise<{ size: number; gzipped: boolean }> {
  try {
    const handle = await open(file.path);
    try {
      const { buffer } = await handle.read(Buffer.alloc(2), 0, 2, 0);
      return { size: (await handle.stat()).size, gzipped: buffer.readUInt16BE() === 0x1f8b };
    } finally {
      await handle.close();
    }
  } catch (error) {
    throw unreadable(file, error);
  }
}

/** The file's bytes with any gzip undone. A chunk is only valid until the next is asked for. */
export async function* byteChunks(file: InputFile): AsyncGenerator<Buffer> {
  const { gzipped } = await storedForm(file);
  let total = 0;
  try {
    for await (const chunk of gzipped ? unzippedChunks(file) : storedChunks(file)) {
      refuseAbove(file, (total += chunk.length), limits.fileBytes, 'bytes');
      yield chunk;
    }
  } catch (error) {
    throw unreadable(file, error);
  }
}

/** At most `length` bytes from the start. */
export async function readHead(file: InputFile, length: number): Promise<Buffer> {
  const parts: Buffer[] = [];
  let missing = length;
  for await (const chunk of byteChunks(file)) {
    parts.push(Buffer.from(chunk.subarray(0, missing)));
    if ((missing -= chunk.length) <= 0) break;
  }
  return Buffer.concat(parts);
}

export async function readWhole(file: InputFile): Promise<Buffer> {
  refuseAbove(file, (await storedForm(file)).size, limits.wholeFileBytes, 'bytes');
  const bytes = await readHead(file, limits.wholeFileBytes + 1);
  refuseAbove(file, bytes.length, limits.wholeFileBytes, 'bytes');
  return bytes;
}

/** The file's name without its folder and extensions. */
export function stemOf({ name }: InputFile): string {
  return name.replace(/^.*[\\/]/, '').replace(/(?<=.)(\.[a-z]{1,5})?(\.gz)?$/i, '');
}
