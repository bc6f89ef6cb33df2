import { identityError, isInformative, logitInterval, wilsonInterval } from '@likeness/stats/curve-intervals';
import { influence } from '@likeness/stats/curves';
import type { ErrorRate } from './types';

/** The errors among one class of pairs, in all and for each person. */
export class ErrorTally {
  pairs = 0;
  errors = 0;
  /** Each identity's count of pairs, and then of errors. */
  readonly byPerson: Uint32Array;

  constructor(identities: number) {
    this.byPerson = new Uint32Array(2 * identities);
  }

  addAll(other: ErrorTally): void {
    this.pairs += other.pairs;
    this.errors += other.errors;
    other.byPerson.forEach((count, i) => (this.byPerson[i] += count));
  }

  rate(): ErrorRate {
    const { pairs, errors, byPerson } = this;
    if (pairs === 0) return { pairs, errors, rate: null, interval: null };
    const rate = errors / pairs;
    const influences: number[] = [];
    for (let at = 0; at < byPerson.length; at += 2) {
      if (byPerson[at] > 0)
        influences.push(influence({ count: byPerson[at], sum: byPerson[at + 1] }, rate, pairs));
    }
    const error = identityError(influences);
    const units = Math.min(pairs, influences.length || pairs);
    return {
      pairs,
      errors,
      rate,
      interval: isInformative(error) ? logitInterval(rate, error) : wilsonInterval(rate, units),
    };
  }
}
