import { expect, it } from 'vitest';
import { withUntypicalPairs } from './untypical-pairs';

function warning(aucs, wholeAuc) {
  const algorithms = Object.entries(aucs).map(([name, auc]) => ({ name, auc }));
  const result: any = { conditions: [{ overall: { pairs: 40, algorithms } }] };
  const wholeSets = algorithms.map(({ name }) => ({ name, auc: wholeAuc, matches: 200, nonMatches: 1000 }));
  return withUntypicalPairs(result, wholeSets).conditions[0].untypicalPairs;
}

it('says nothing of typical pairs, or of an algorithm with no AUC on them', () => {
  expect(warning({ a: 0.86, b: 0.94, c: null }, 0.9)).toBeNull();
});

it('warns of pairs that are easier or harder, naming the widest gaps', () => {
  expect(warning({ a: 0.74, b: 1, c: 0.5, d: 0.7, e: 0.8 }, 0.8)).toBe(
    'The result holds for these 40 pairs only. ' +
      'c has an AUC of 0.500 here, and 0.800 on all 1,200 pairs that it scored. ' +
      'b has an AUC of 1.000 here, and 0.800 on all 1,200 pairs that it scored. ' +
      'd has an AUC of 0.700 here, and 0.800 on all 1,200 pairs that it scored. ' +
      '1 other algorithm differs by 0.05 or more.',
  );
});
