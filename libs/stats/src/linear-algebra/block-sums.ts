import { triangleSize } from './covariance-table';
import { growTo, instantiate, type Kernel, roundUp } from './kernel';
import { rowsOf } from './products';

const USUAL_SUMS_BYTES = 2 ** 24;

/** The numbers of some rows. */
export type Group = readonly number[];

export interface Weighted {
  groups: readonly Group[];
  weights: ArrayLike<number>;
}

/** Weighted sums over the rows and columns of a symmetric table. See assembly/block-sums.ts for the layout. */
export class BlockSums {
  private readonly kernel: Kernel;
  private readonly firstFree: number;

  constructor(lowerTriangle: Int32Array) {
    this.firstFree = roundUp(lowerTriangle.byteLength, 16);
    this.kernel = instantiate(this.firstFree + USUAL_SUMS_BYTES);
    new Int32Array(this.kernel.memory.buffer).set(lowerTriangle);
  }

  /** Each group with itself. */
  within(a: Weighted): Float64Array {
    const out = this.put(a, this.firstFree);
    return this.result(out, a.groups.length, () =>
      this.kernel.sumOwnBlocks(this.firstFree, a.groups.length, out),
    );
  }

  between(a: Weighted, b: Weighted): Float64Array[] {
    const [rows, columns] = [a.groups.length, b.groups.length];
    const end = this.put(a, this.firstFree);
    const [second, out] = a === b ? [this.firstFree, end] : [end, this.put(b, end)];
    const sums = this.result(out, rows * columns, () =>
      this.kernel.sumBlocks(this.firstFree, rows, second, columns, out),
    );
    return rowsOf(sums, rows, columns);
  }

  private result(address: number, length: number, work: () => void): Float64Array {
    growTo(this.kernel, address + 8 * length);
    work();
    return new Float64Array(this.kernel.memory.buffer, address, length).slice();
  }

  /** Writes the groups and then their members, and returns the address after them. */
  private put({ groups, weights }: Weighted, address: number): number {
    let member = address + 16 * groups.length;
    growTo(
      this.kernel,
      groups.reduce((end, group) => end + 8 * group.length, member),
    );
    const view = new DataView(this.kernel.memory.buffer);
    for (let i = 0; i < groups.length; i++, address += 16) {
      view.setUint32(address, member, true);
      for (let j = 0; j < groups[i].length; j++, member += 8) {
        view.setUint32(member, 4 * groups[i][j], true);
        view.setUint32(member + 4, 4 * triangleSize(groups[i][j]), true);
      }
      view.setUint32(address + 4, member, true);
      view.setFloat64(address + 8, weights[i], true);
    }
    return member;
  }
}
