import type { ScoreTable, TrialTable } from '@likeness/formats/data';
import { labelAt, lookUpScores, type FoundScores } from '../scores';
import { numberKeys } from './columns';
import type { ProblemKind } from './problems';

/** The pairs that trials name, and what is known of each. */
export interface MatchedPairs {
  /** For each trial, the number of its pair, or -1. */
  pairOf: Int32Array;
  /** For each pair number. */
  same: Uint8Array;
  found: FoundScores | null;
  problemAt: (row: number) => ProblemKind | null;
}

export function matchPairs(table: TrialTable, scores?: ScoreTable): MatchedPairs {
  const { pair, probe, target } = table;
  const namedInScores = !scores || (scores.pairs.layout === 'list' && scores.pairs.pair !== undefined);
  const { codes, firsts } = numberKeys(table.count, (row) => {
    const [own, first, second] = [pair?.codes[row] ?? -1, probe?.codes[row] ?? -1, target?.codes[row] ?? -1];
    const hasPhotos = first >= 0 && second >= 0;
    if (own >= 0 && (namedInScores || !hasPhotos)) return -1 - own;
    return hasPhotos ? first * (target?.names.length ?? 0) + second : null;
  });
  const stated = (row: number): number => table.same?.[row] ?? -1;

  if (!scores) {
    // Bit 0 is set where a trial calls the pair a non-match, and bit 1 where one calls it a match.
    const claims = new Uint8Array(firsts.length);
    codes.forEach((code, row) => {
      if (code >= 0 && stated(row) >= 0) claims[code] |= 1 << stated(row);
    });
    const problems = ['no truth', null, null, 'truth conflict'] as const;
    return {
      pairOf: codes,
      same: claims.map((bits) => bits >> 1),
      found: null,
      problemAt: (row) => problems[claims[codes[row]]],
    };
  }

  const found = lookUpScores(
    scores,
    firsts.map((row) => ({
      pair: labelAt(pair, row),
      probe: labelAt(probe, row),
      target: labelAt(target, row),
    })),
  );
  // Two names can lead to one scored pair, as when its photos were shown both ways round.
  const scored = numberKeys(firsts.length, (name) => found.indices[name]);
  const pairOf = codes.map((code) => (code < 0 ? -1 : scored.firsts[scored.codes[code]]));
  return {
    pairOf,
    same: found.same,
    found,
    problemAt: (row) => {
      if (!found.found[pairOf[row]]) return 'unknown pair';
      return stated(row) >= 0 && stated(row) !== found.same[pairOf[row]] ? 'truth conflict' : null;
    },
  };
}
