export interface Candidate {
  key: number;
  /** The pair's row in a list, or its cell in a matrix. */
  index: number;
  /** As a similarity. */
  score: number;
}

/** Keeps the candidates with the lowest keys, in bounded memory. */
export class Shortlist {
  /** Every candidate offered with a key below this is kept. */
  limit = Infinity;
  private candidates: Candidate[] = [];

  constructor(private readonly size: number) {}

  offer(key: number, index: number, score: number): void {
    if (!(key < this.limit) || this.candidates.push({ key, index, score }) < 2 * this.size) return;
    this.close();
    this.limit = this.candidates[this.size - 1].key;
  }

  /** Treats the lowest `size` as all that there are. */
  close(): void {
    this.candidates = this.ascending().slice(0, this.size);
    this.limit = Infinity;
  }

  ascending(): Candidate[] {
    return this.candidates.sort((a, b) => a.key - b.key);
  }
}
