import type { Landmarks } from '@likeness/formats/data';
import type { Template } from '../warp';
import { type Average, finishAverage, type FinishOptions } from './finish-average';
import type { WarpedPhoto } from './running-sum';
import { TextureSum } from './texture-sum';

/** For photos that arrive one at a time, and need not be held. */
export class RunningAverage {
  private readonly sum: TextureSum;
  private readonly shapes: Landmarks[] = [];

  constructor(private readonly template: Template) {
    this.sum = new TextureSum(template);
  }

  get count(): number {
    return this.shapes.length;
  }

  add({ texture, landmarks }: WarpedPhoto): void {
    this.sum.addTexture(texture);
    this.shapes.push(landmarks);
  }

  finish(options?: FinishOptions): Average {
    return finishAverage(
      { template: this.template, sums: this.sum.copyOfSums(), shapes: this.shapes },
      options,
    );
  }
}
