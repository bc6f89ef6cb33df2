import { readFileSync } from 'node:fs';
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
  | 'countSlots'
  | 'writeKeys'
  | 'clearCells'
  | 'sift'
  | 'drainCells'
  | 'addPlacements'
  | 'pickToWeigh'
  | 'addResampled';

interface ArrayType<View> {
  new (buffer: ArrayBuffer, byteOffset: number, length: number): View;
  BYTES_PER_ELEMENT: number;
}

/** An array in the kernel's memory. A view of it lasts only until the next allocation. */
export interface Block<View> {
  at: number;
  view: () => View;
}

const PAGE = 2 ** 16;
const MOST_BYTES = 2 ** 32 - PAGE;
const PADDING = 256;

let compiled: WebAssembly.Module | undefined;

/** One instance of assembly/ranking.kernel.ts, with memory of its own. */
export class Kernel {
  readonly run: Record<Loop, (...values: number[]) => number>;
  /** Where the next block will start. Lowering it gives back the blocks above. */
  used: number;
  /** Memory above this has never been written. */
  private reached = 0;
  private size: number;
  private readonly memory: WebAssembly.Memory;

  constructor() {
    compiled ??= new WebAssembly.Module(
      readFileSync(new URL(import.meta.resolve('#dist/wasm/ranking.wasm'))),
    );
    const { exports } = new WebAssembly.Instance(compiled);
    this.run = exports as Kernel['run'];
    this.memory = exports.memory as WebAssembly.Memory;
    this.used = this.size = this.memory.buffer.byteLength;
  }

  /** Makes the memory below an address usable. */
  reach(address: number): void {
    const end = address + PADDING;
    if (end > MOST_BYTES) {
      throw new DataError(
        'There are too many distinct match scores, or people, to rank in memory.',
        'Narrow the pairs with a filter or a mask.',
      );
    }
    this.reached = Math.max(this.reached, end);
    if (end <= this.size) return;
    // Growing is slow, and pages cost nothing until they are touched.
    this.memory.grow(Math.ceil((Math.min(1.5 * end, MOST_BYTES) - this.size) / PAGE));
    this.size = this.memory.buffer.byteLength;
  }

  blockAt<View>(Type: ArrayType<View>, at: number, length: number): Block<View> {
    return { at, view: () => new Type(this.memory.buffer, at, length) };
  }

  /** Zeroed. */
  allocate<View>(Type: ArrayType<View>, length: number): Block<View> {
    const { used: at, reached } = this;
    const end = at + Math.ceil((length * Type.BYTES_PER_ELEMENT) / PADDING + 1) * PADDING;
    this.reach(end);
    this.used = end;
    this.blockAt(Uint8Array, at, Math.max(0, Math.min(end, reached) - at))
      .view()
      .fill(0);
    return this.blockAt(Type, at, length);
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
