import { Kernel, type Block } from './kernel';

/** A pair's class, in BEE's bytes. */
export const MATCH = 0xff;
export const NON_MATCH = 0x7f;
export const LEFT_OUT = 0;

/** Room for a run of pairs, where the kernel's loops can reach it. */
export class Chunk {
  readonly kernel = new Kernel();
  /** Scores as they were stored, float32 or float64. */
  readonly raw: Block<Uint8Array>;
  /** Similarities, with −∞ for a failure. */
  readonly scores: Block<Float64Array>;
  readonly classes: Block<Uint8Array>;
  readonly probeIdentities: Block<Int32Array>;
  readonly targetIdentities: Block<Int32Array>;
  length = 0;
  private readonly range: Block<Float64Array>;

  constructor(readonly capacity: number) {
    this.raw = this.kernel.allocate(Uint8Array, capacity * 8);
    this.scores = this.kernel.allocate(Float64Array, capacity);
    this.classes = this.kernel.allocate(Uint8Array, capacity);
    this.probeIdentities = this.kernel.allocate(Int32Array, capacity);
    this.targetIdentities = this.kernel.allocate(Int32Array, capacity);
    this.range = this.kernel.copy(Float64Array, [Infinity, -Infinity]);
  }

  /** Fills `scores` from `raw`. The sign is −1 for distances. */
  orient(type: 'float32' | 'float64', sign: number, failureCodes: number[]): void {
    const { run } = this.kernel;
    (type === 'float32' ? run.orientFloat32 : run.orientFloat64)(
      this.raw.at,
      this.scores.at,
      this.length,
      sign,
    );
    for (const code of failureCodes) {
      const stored = sign * (type === 'float32' ? Math.fround(code) : code);
      const finite = Math.max(-Number.MAX_VALUE, Math.min(stored, Number.MAX_VALUE));
      run.markFailures(this.scores.at, this.length, finite);
    }
  }

  /** Takes this run of pairs into `rangeSoFar`. */
  widenRange(): void {
    this.kernel.run.widenRange(this.scores.at, this.classes.at, this.length, this.range.at);
  }

  rangeSoFar(): [lowest: number, highest: number] {
    const [lowest, highest] = this.range.view();
    return [lowest, highest];
  }
}
