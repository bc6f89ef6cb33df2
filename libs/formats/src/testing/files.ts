import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import type { InputFile } from '../data';

export const scratch = mkdtempSync(join(tmpdir(), 'likeness-formats-'));
afterAll(() => rmSync(scratch, { recursive: true }));

let saved = 0;

/** Stored under a path that says nothing of its type, as an upload is. */
export function file(content: string | Uint8Array, name = 'table.csv'): InputFile {
  const path = join(scratch, String(saved++));
  writeFileSync(path, content);
  return { path, name };
}

export const referenceData = process.env.LIKENESS_REFERENCE_DATA;

export function reference(path: string): InputFile {
  return { path: join(referenceData!, path), name: path.split('/').at(-1)! };
}

export function bee(kind: string, rows: number, columns: number, cells: number[], bigEndian = false): Buffer {
  const isMask = kind === 'M2';
  const body = Buffer.from((isMask ? Uint8Array : Float32Array).from(cells).buffer);
  const mark = bigEndian ? '\x12\x34\x56\x78' : '\x78\x56\x34\x12';
  const header = `${kind}\ntargets.xml\nprobes.xml\nM${isMask ? 'B' : 'F'} ${rows} ${columns} ${mark}\n`;
  return Buffer.concat([Buffer.from(header, 'latin1'), bigEndian && !isMask ? body.swap32() : body]);
}

export function npy(
  type: string,
  shape: number[],
  values: { buffer: ArrayBufferLike },
  byColumn = false,
): Buffer {
  const header = `{'descr': '${type}', 'fortran_order': ${byColumn ? 'True' : 'False'}, 'shape': (${shape.join(', ')},), }`;
  return Buffer.concat([
    Buffer.from(`\x93NUMPY\x01\x00\x76\x00${header.padEnd(117)}\n`, 'latin1'),
    Buffer.from(values.buffer),
  ]);
}

export function sigset(photos: string[]): string {
  const signatures = photos.map(
    (photo) =>
      `<biometric-signature name="${photo[0]}"><presentation file-name="${photo}"/></biometric-signature>`,
  );
  return `<?xml version="1.0"?>\n<biometric-signature-set>\n${signatures.join('\n')}\n</biometric-signature-set>`;
}
