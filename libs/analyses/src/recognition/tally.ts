import { hitRateOver, isHit, studyRoc } from '../study-design';
import type { FormatResult } from './result';

/** The outcomes of one format. */
export class Tally {
  private readonly hits: number[];
  private readonly matches: number[] = [];
  private readonly nonMatches: number[] = [];

  constructor(
    private readonly photos: number,
    people: number,
    private readonly repeats: number,
  ) {
    this.hits = new Array<number>(people).fill(0);
  }

  /** Counts a person who was enrolled in this format, from every probe's similarity to every person. */
  add(similarities: Float64Array[], person: number): void {
    if (isHit(similarities[person], person)) this.hits[person]++;
    similarities.forEach((row, probe) =>
      (probe === person ? this.matches : this.nonMatches).push(row[person]),
    );
  }

  hitRateOf(person: number): number {
    return this.hits[person] / this.repeats;
  }

  result(): FormatResult {
    const rates = this.hits.map((_, person) => this.hitRateOf(person));
    const roc = studyRoc(this.matches, this.nonMatches);
    return { photos: this.photos, ...hitRateOver(rates, this.matches.length), roc };
  }
}
