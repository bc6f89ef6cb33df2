import { holm } from '@likeness/stats/distributions';
import type { ReaderEffect } from '@likeness/stats/people';
import type { Contest } from './contest';
import type { AlgorithmComparison } from './result';

export const ALPHA = 0.05;

/** With a median below this many pairs a person, putting scores on people's scales overcorrects. */
export const FEW_PAIRS = 30;

type Ruling = Pick<AlgorithmComparison, 'p' | 'unadjustedP' | 'verdict' | 'note'>;

interface Entry extends Contest {
  chosePairs: boolean;
  medianPairs: number;
}

/** Rules on all the algorithms of one panel together, since they share Holm's adjustment. */
export function rule(entries: Entry[]): Ruling[] {
  const adjust = (effectOf: (entry: Entry) => ReaderEffect | null): Map<Entry, number> => {
    const tested = entries.filter((entry) => obstacle(entry) === null);
    const adjusted = holm(tested.map((entry) => effectOf(entry)?.test?.p ?? 1));
    return new Map(tested.map((entry, index) => [entry, adjusted[index]]));
  };
  const [onScale, plain] = [adjust((entry) => entry.onScale), adjust((entry) => entry.plain)];

  return entries.map((entry): Ruling => {
    const p = onScale.get(entry);
    if (p === undefined || !entry.onScale) {
      return { p: null, unadjustedP: null, verdict: null, note: obstacle(entry) };
    }
    const test = { p, unadjustedP: entry.onScale.test?.p ?? 1 };
    if (p >= ALPHA) return { ...test, verdict: 'undecided', note: null };
    if (entry.onScale.mean > 0) return { ...test, verdict: 'better', note: null };
    const plainlyWorse = (plain.get(entry) as number) < ALPHA && (entry.plain?.mean as number) < 0;
    if (plainlyWorse || entry.medianPairs >= FEW_PAIRS) return { ...test, verdict: 'worse', note: null };
    return {
      ...test,
      verdict: 'undecided',
      note: 'With so few pairs a person, "worse" must also hold on its plain scores, and it does not.',
    };
  });
}

function obstacle({ chosePairs, participants, onScale }: Entry): string | null {
  if (chosePairs) return 'The pairs were chosen by its own scores.';
  if (participants < 2) return 'The test needs two participants who rated both classes of its pairs.';
  if (!onScale?.test && onScale?.mean !== 0) return 'Nothing varies, so the error cannot be estimated.';
  return null;
}
