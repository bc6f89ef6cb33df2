import { readFileSync } from 'node:fs';

export interface Kernel {
  memory: WebAssembly.Memory;
  multiply(a: number, aRows: number, b: number, bRows: number, stride: number, out: number): void;
  multiplyWhole: Kernel['multiply'];
  sumBlocks(a: number, aGroups: number, b: number, bGroups: number, out: number): void;
  sumOwnBlocks(groups: number, count: number, out: number): void;
  dotRows(matrix: number, rows: number, stride: number, vector: number, out: number): void;
  subtractRows(matrix: number, rows: number, stride: number, weights: number, out: number): void;
  diagonalise(diagonal: number, beside: number, size: number, vectors: number, stride: number): void;
}

const pageBytes = 2 ** 16;
/** WebAssembly memory never shrinks, so a larger job gets an instance of its own that can be collected. */
const mostSharedBytes = 2 ** 25;

let compiled: WebAssembly.Module | undefined;
let shared: Kernel | undefined;

/** With `room` bytes of memory from the start. See "Speed" in docs/architecture.md. */
export function instantiate(room: number): Kernel {
  compiled ??= new WebAssembly.Module(
    readFileSync(new URL(import.meta.resolve('#dist/wasm/linear-algebra.wasm'))),
  );
  const kernel = new WebAssembly.Instance(compiled).exports as unknown as Kernel;
  kernel.memory.grow(Math.ceil(room / pageBytes));
  return kernel;
}

/** The kernel, with `bytes` of memory, of which the first `cleared` are zero. */
export function kernelWith(bytes: number, cleared = bytes): Kernel {
  if (bytes > mostSharedBytes) return instantiate(bytes);
  shared ??= instantiate(mostSharedBytes);
  new Uint8Array(shared.memory.buffer).fill(0, 0, cleared);
  return shared;
}

export function growTo({ memory }: Kernel, bytes: number): void {
  const missing = bytes - memory.buffer.byteLength;
  if (missing > 0) memory.grow(Math.ceil(missing / pageBytes));
}

export function roundUp(count: number, step: number): number {
  return Math.ceil(count / step) * step;
}
