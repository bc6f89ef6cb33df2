import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { DataError } from '../errors';

type Loop =
  | 'orientFloat32'
  | 'orientFloat64'
  | 'markFailures'
  | 'gatherClass'
  | 'widenRange'
  | 'radixSort'
  | 'indexBoundaries'
  | 'findSlots'
  | 'countNonMatches'
  | 'addPlacements'
  | 'pickToWeigh'
  | 'addResampled'
  | 'allocate';

interface ArrayType<View> {
  new (buffer: ArrayBuffer, byteOffset: number, length: number): View;
  BYTES_PER_ELEMENT: number;
}

/** An array in the kernel's memory. A view of it lasts only until the next allocation. */
export interface Block<View> {
  at: number;
  view: () => View;
}

let compiled: WebAssembly.Module | undefined;

/** One instance of assembly/ranking.kernel.ts, with memory of its own. */
export class Kernel {
  readonly run: Record<Loop, (...values: number[]) => number>;
  private readonly memory: WebAssembly.Memory;

  constructor() {
    compiled ??= new WebAssembly.Module(
      readFileSync(createRequire(import.meta.url).resolve('#dist/wasm/ranking.wasm')),
    );
    const { exports } = new WebAssembly.Instance(compiled);
    this.run = exports as Kernel['run'];
    this.memory = exports.memory as WebAssembly.Memory;
  }

  /** Zeroed. */
  allocate<View>(Type: ArrayType<View>, length: number): Block<View> {
    const at = this.run.allocate(length * Type.BYTES_PER_ELEMENT) >>> 0;
    if (at === 0) {
      throw new DataError(
        'There are too many distinct match scores, or people, to rank in memory.',
        'Narrow the pairs with a filter or a mask.',
      );
    }
    return { at, view: () => new Type(this.memory.buffer, at, length) };
  }

  copy<View extends { set: (values: ArrayLike<number>) => void }>(
    Type: ArrayType<View>,
    values: ArrayLike<number>,
  ): Block<View> {
    const block = this.allocate(Type, values.length);
    block.view().set(values);
    return block;
  }
}
