import { fetchImage, type Step, type Welcome } from './server';

/** Enough to ride out some minutes without a connection. */
const TRIALS_AHEAD = 40;

/** Fetches images in the order in which they will be needed. */
export class ImageQueue {
  private readonly fetched = new Map<number, Promise<(Blob | null)[]>>();
  private last: Promise<unknown> = Promise.resolve();
  private readonly sides: string[];

  constructor(
    private readonly key: string,
    task: Welcome['task'],
    private steps: Step[],
  ) {
    this.sides = task === 'PAIR_MATCHING' ? ['probe', 'target'] : ['target'];
  }

  fetchAhead(): void {
    for (const { step } of this.steps.slice(0, TRIALS_AHEAD)) {
      if (this.fetched.has(step)) continue;
      const images = this.last.then(() =>
        Promise.all(this.sides.map((side) => fetchImage(this.key, step, side))),
      );
      this.fetched.set(step, images);
      // A refusal is met by whoever takes these images.
      this.last = images.catch(() => null);
    }
  }

  /** Decoded, from left to right. Null if any has been erased. */
  async take(step: number): Promise<ImageBitmap[] | null> {
    this.fetchAhead();
    const blobs = (await this.fetched.get(step)) ?? [null];
    this.fetched.delete(step);
    this.steps = this.steps.filter((other) => other.step !== step);
    return blobs.every((blob) => blob !== null)
      ? Promise.all(blobs.map((blob) => createImageBitmap(blob)))
      : null;
  }
}
