import { fsum, variance } from 'd3-array';
import type { AucDeletions } from './auc-deletions';
import { estimate, type Estimate } from './means';

export interface ReaderEffect {
  mean: number;
  /** Null with one participant, or where nothing varies. */
  test: Estimate | null;
}

/** Obuchowski and Rockette's test of a mean AUC, or a mean difference, with participants and units both random. */
export class RandomReaders {
  private readonly effects: number[] = [];
  private readonly unitSums = new Map<number, number>();
  private sumOfSquares = 0;

  /** Adds one participant: `measure`, minus `baseline` if there is one. */
  add(unitIds: number[], measure: AucDeletions, baseline?: AucDeletions): void {
    this.effects.push(measure.auc - (baseline?.auc ?? 0));
    for (let unit = 0; unit < unitIds.length; unit++) {
      const change = measure.changes[unit] - (baseline ? baseline.changes[unit] : 0);
      this.unitSums.set(unitIds[unit], (this.unitSums.get(unitIds[unit]) ?? 0) + change);
      this.sumOfSquares += change * change;
    }
  }

  /** Null if nobody was added. */
  result(): ReaderEffect | null {
    const readers = this.effects.length;
    if (readers === 0) return null;
    const mean = fsum(this.effects) / readers;
    const units = this.unitSums.size;
    if (readers < 2 || units < 2) return { mean, test: null };
    const ofReaders = (variance(this.effects) as number) / readers;
    const products = fsum(this.unitSums.values(), (sum) => sum * sum) - this.sumOfSquares;
    const ofUnits = Math.max(0, (((units - 1) / units) * products) / (readers * (readers - 1)));
    const total = ofReaders + ofUnits;
    const df = total ** 2 / (ofReaders ** 2 / (readers - 1) + ofUnits ** 2 / (units - 1));
    return { mean, test: estimate(mean, Math.sqrt(total), df) };
  }
}
