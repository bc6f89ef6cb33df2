import { counted, fixed } from '../wording';
import type { ComparisonPanel, ComparisonResult } from './result';

/** An algorithm on all the pairs that it scored, rated or not. */
export interface WholeSet {
  name: string;
  auc: number;
  matches: number;
  nonMatches: number;
}

const NOTABLE_GAP = 0.05;
const MOST_NAMED = 3;

function warningOn({ algorithms, pairs }: ComparisonPanel, wholeSets: WholeSet[]): string | null {
  const apart = algorithms
    .flatMap(({ name, auc }) => {
      const whole = wholeSets.find((set) => set.name === name);
      return whole && auc !== null ? { whole, auc, gap: Math.abs(whole.auc - auc) } : [];
    })
    .filter(({ gap }) => gap >= NOTABLE_GAP)
    .sort((a, b) => b.gap - a.gap);
  if (apart.length === 0) return null;
  const sentences = apart.slice(0, MOST_NAMED).map(({ whole, auc }) => {
    const all = counted(whole.matches + whole.nonMatches, 'pair');
    return `${whole.name} has an AUC of ${fixed(auc, 3)} here, and ${fixed(whole.auc, 3)} on all ${all} that it scored.`;
  });
  const others = apart.length - MOST_NAMED;
  if (others > 0)
    sentences.push(
      `${counted(others, 'other algorithm differs', 'other algorithms differ')} by ${NOTABLE_GAP} or more.`,
    );
  return [`The result holds for these ${counted(pairs, 'pair')} only.`, ...sentences].join(' ');
}

/** Pairs are often picked because algorithms get them wrong, and a verdict on those is easily read as a general one. */
export function withUntypicalPairs<Result extends ComparisonResult>(
  result: Result,
  wholeSets: WholeSet[],
): Result {
  const conditions = result.conditions.map((each) => ({
    ...each,
    untypicalPairs: warningOn(each.overall, wholeSets),
  }));
  return { ...result, conditions };
}
