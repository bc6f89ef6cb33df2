import type { Image, Landmarks } from '@likeness/formats/data';
import { DataError } from '@likeness/stats/errors';
import { commonScheme } from '../shapes';
import { Kernel } from '../warp/kernel';
import { meshInPhoto, meshOf, type Template } from '../warp/template';
import { warpInto } from '../warp/warp-photo';

const PIXELS_A_CALL = 65536;
/** This many textures can be added or taken out before 16 bits could overflow. */
const MOST_RECENT = 128;

/** Sums of red, green, blue and alpha for each pixel of a template. */
export class TextureSum {
  private readonly kernel = new Kernel();
  private readonly pixelCount: number;
  /** The address of the sums of the latest textures, which take half the time and memory in 16 bits. */
  private readonly recent: number;
  private recentCount = 0;

  constructor(
    private readonly template: Template,
    private earlier?: Uint32Array,
  ) {
    this.pixelCount = template.width * template.height;
    if (earlier) this.checkLength(earlier);
    this.recent = this.kernel.reserve(this.pixelCount * 8);
  }

  /** As adding what `warpPhoto` returns, without the copies. */
  addPhoto(photo: Image, landmarks: Landmarks): void {
    const { template, kernel, recent } = this;
    commonScheme([landmarks, template]);
    this.makeRoom();
    warpInto(kernel, recent, photo, meshInPhoto(template, landmarks.points), meshOf(template), true);
  }

  /** A sign of -1 takes out a texture that was added. */
  addTexture({ data }: Image, sign: 1 | -1 = 1): void {
    this.checkLength(data);
    this.makeRoom();
    this.inParts((first, count) => {
      const pixels = this.kernel.put(data.subarray(first * 4, (first + count) * 4));
      this.kernel.run.clearTransparent(pixels, count);
      this.kernel.run.accumulate(pixels, this.recent + first * 8, count, sign);
    });
  }

  mean(): Image {
    const { width, height } = this.template;
    const data = new Uint8Array(this.pixelCount * 4);
    this.inParts((first, count) => {
      const [sums, means] = [this.putTotals(first, count), this.kernel.reserve(count * 4)];
      this.kernel.run.divide(sums, means, count);
      data.set(this.kernel.bytes(means, count * 4), first * 4);
    });
    return { width, height, channels: 4, data };
  }

  copyOfSums(): Uint32Array {
    const bytes = new Uint8Array(this.pixelCount * 16);
    this.inParts((first, count) =>
      bytes.set(this.kernel.bytes(this.putTotals(first, count), count * 16), first * 16),
    );
    return new Uint32Array(bytes.buffer);
  }

  /** The address of the earlier and recent sums together, for some of the pixels. */
  private putTotals(first: number, count: number): number {
    const { kernel, earlier } = this;
    const totals = earlier
      ? kernel.put(earlier.subarray(first * 4, (first + count) * 4))
      : kernel.reserve(count * 16);
    if (!earlier) kernel.bytes(totals, count * 16).fill(0);
    kernel.run.carry(this.recent + first * 8, totals, count);
    return totals;
  }

  private makeRoom(): void {
    if (this.recentCount === MOST_RECENT) {
      this.earlier = this.copyOfSums();
      this.kernel.bytes(this.recent, this.pixelCount * 8).fill(0);
      this.recentCount = 0;
    }
    this.recentCount++;
  }

  /** Parts need little memory, and short calls let the engine swap in its optimised code early. */
  private inParts(work: (first: number, count: number) => void): void {
    for (let first = 0; first < this.pixelCount; first += PIXELS_A_CALL) {
      this.kernel.scoped(() => work(first, Math.min(PIXELS_A_CALL, this.pixelCount - first)));
    }
  }

  private checkLength({ length }: ArrayLike<number>): void {
    if (length === this.pixelCount * 4) return;
    throw new DataError('A texture was made for another template.', 'Warp the photos again.');
  }
}
