import type { PairName } from '@likeness/analyses/scores';
import { findPairSet, pairSetHash, type SelectionParameters } from '../pairs';
import type { RunKind } from '../runs';
import { hashOf } from '../runs/hash-of';
import { findScoreSets, scoreSetInputs } from '../scores/find-score-sets';

export const selectPairsRun: RunKind<
  SelectionParameters & { scoreSetId: string; name: string },
  { pairSetId: string }
> = {
  name: 'select-pairs',
  methodVersion: 1,
  async title({ scoreSetId }, db, projectId) {
    return `Choose pairs by ${(await findScoreSets(db, projectId, [scoreSetId]))[0].label}`;
  },
};

/** The lists follow the pairs that were asked for. */
export interface ScoresOfPairs {
  scoreSetId: string;
  label: string;
  scores: (number | null)[];
  found: boolean[];
  missing: number;
  failed: number;
  conflicts: number;
  problem: string | null;
}

export interface PairScoresResult {
  pairIds: number[];
  scoreSets: ScoresOfPairs[];
}

export const pairScoresRun: RunKind<{ pairSetId: string } | { names: PairName[] }, PairScoresResult> = {
  name: 'pair-scores',
  methodVersion: 1,
  title: async (asked, db, projectId) =>
    `Look up the scores of ${'names' in asked ? 'pairs' : (await findPairSet(db, projectId, asked.pairSetId)).name}`,
  async inputs(asked, db, projectId) {
    const sets = await findScoreSets(db, projectId);
    const inputs = { ...scoreSetInputs(sets), 'Score sets': hashOf(sets.map(({ id }) => id)) };
    if ('names' in asked) return inputs;
    return {
      ...inputs,
      Pairs: await pairSetHash(db, (await findPairSet(db, projectId, asked.pairSetId)).id),
    };
  },
};
