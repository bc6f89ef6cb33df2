import type { Image, Landmarks } from '@likeness/formats/data';
import { DataError } from '@likeness/stats/errors';
import { commonScheme } from '../shapes';
import { Kernel } from '../warp/kernel';
import { meshInPhoto, meshOf, type Template } from '../warp/template';
import { warpInto } from '../warp/warp-photo';

const PIXELS_A_CALL = 65536;

/** Sums of red, green, blue and alpha for each pixel of a template, held where the kernel can work on them. */
export class TextureSum {
  private readonly kernel = new Kernel();
  private readonly pixelCount: number;
  private readonly sums: number;
  private readonly pixels: number;

  constructor(
    private readonly template: Template,
    startingSums?: Uint32Array,
  ) {
    this.pixelCount = template.width * template.height;
    if (startingSums) this.checkLength(startingSums);
    this.sums = startingSums ? this.kernel.put(startingSums) : this.kernel.reserve(this.pixelCount * 16);
    this.pixels = this.kernel.reserve(this.pixelCount * 4);
  }

  /** As adding what `warpPhoto` returns, without the copies. */
  addPhoto(photo: Image, landmarks: Landmarks): void {
    const { template, kernel, pixels } = this;
    commonScheme([landmarks, template]);
    warpInto(kernel, pixels, photo, meshInPhoto(template, landmarks.points), meshOf(template));
    this.accumulate(pixels, 1);
  }

  /** A sign of -1 takes out a texture that was added. */
  addTexture({ data }: Image, sign: 1 | -1 = 1): void {
    this.checkLength(data);
    this.kernel.scoped((kernel) => {
      const pixels = kernel.put(data);
      kernel.run.clearTransparent(pixels, this.pixelCount);
      this.accumulate(pixels, sign);
    });
  }

  mean(): Image {
    const { width, height } = this.template;
    return this.kernel.scoped((kernel) => {
      const means = kernel.reserve(this.pixelCount * 4);
      this.inParts((first, count) => kernel.run.divide(this.sums + first * 16, means + first * 4, count));
      return { width, height, channels: 4, data: kernel.bytes(means, this.pixelCount * 4).slice() };
    });
  }

  copyOfSums(): Uint32Array {
    return new Uint32Array(this.kernel.bytes(this.sums, this.pixelCount * 16).slice().buffer);
  }

  private accumulate(pixels: number, sign: number): void {
    this.inParts((first, count) =>
      this.kernel.run.accumulate(pixels + first * 4, this.sums + first * 16, count, sign),
    );
  }

  /** Short calls let the engine swap in its optimised code early. */
  private inParts(work: (first: number, count: number) => void): void {
    for (let first = 0; first < this.pixelCount; first += PIXELS_A_CALL) {
      work(first, Math.min(PIXELS_A_CALL, this.pixelCount - first));
    }
  }

  private checkLength({ length }: ArrayLike<number>): void {
    if (length === this.pixelCount * 4) return;
    throw new DataError('A texture was made for another template.', 'Warp the photos again.');
  }
}
