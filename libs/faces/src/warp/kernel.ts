import { readFileSync } from 'node:fs';

type Routine =
  'prepare' | 'clearTransparent' | 'warp' | 'shrinkRow' | 'accumulate' | 'carry' | 'divide' | 'toGrey';
type Exports = Record<Routine, (...numbers: number[]) => void> & { memory: WebAssembly.Memory };

const PAGE = 65536;
/** Below this lie the kernel's own tables. */
const FIRST_FREE = 16384;
/** Vector loads and stores reach a little past the last pixel. */
const SLACK = 32;
/** Enough that small photos never need more. See "Speed" in docs/architecture.md. */
const FIRST_PAGES = 128;

let compiled: WebAssembly.Module | undefined;
let shared: Kernel | undefined;

/** An instance of assembly/warp.kernel.ts, whose memory is handed out as a stack. */
export class Kernel {
  readonly run: Exports;
  private free = FIRST_FREE;

  constructor() {
    compiled ??= new WebAssembly.Module(readFileSync(new URL(import.meta.resolve('#dist/wasm/warp.wasm'))));
    this.run = new WebAssembly.Instance(compiled).exports as Exports;
    this.run.memory.grow(FIRST_PAGES);
    this.run.prepare();
  }

  reserve(byteLength: number): number {
    const address = this.free;
    this.free += Math.ceil(byteLength / 16) * 16 + SLACK;
    const missing = this.free - this.run.memory.buffer.byteLength;
    if (missing > 0) this.run.memory.grow(Math.ceil(missing / PAGE));
    return address;
  }

  /** A view that lasts until the next `reserve` or `put`. */
  bytes(address: number, byteLength: number): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.run.memory.buffer, address, byteLength);
  }

  put({ buffer, byteOffset, byteLength }: ArrayBufferView): number {
    const address = this.reserve(byteLength);
    this.bytes(address, byteLength).set(new Uint8Array(buffer, byteOffset, byteLength));
    return address;
  }

  /** Frees whatever `work` reserves. */
  scoped<T>(work: (kernel: Kernel) => T): T {
    const { free } = this;
    try {
      return work(this);
    } finally {
      this.free = free;
    }
  }
}

/** For work that keeps nothing in the kernel's memory. */
export function withKernel<T>(work: (kernel: Kernel) => T): T {
  return (shared ??= new Kernel()).scoped(work);
}
