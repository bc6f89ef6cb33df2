import { lookUpScores, type PairName } from '@likeness/analyses/scores';
import type { ScoreTable } from '@likeness/formats/data';
import { problemOf } from '@likeness/store/errors';
import type { pairScoresRun, ScoresOfPairs } from '@likeness/store/run-kinds';
import { findScoreSets, loadScoreTable } from '@likeness/store/scores';
import type { Job } from '../job';

type AskedPair = PairName & { id?: number; same?: boolean | null };
type Found = Omit<ScoresOfPairs, 'scoreSetId' | 'label'>;

function scoresIn(table: ScoreTable, pairs: AskedPair[]): Found {
  try {
    const {
      found,
      same,
      scores: [scores],
      missing,
    } = lookUpScores(table, pairs);
    const present = [...pairs.keys()].filter((i) => found[i]);
    return {
      // JSON has no infinity, and null would read as a failure.
      scores: Array.from(scores, (score) =>
        Number.isNaN(score) ? null : Math.max(-Number.MAX_VALUE, Math.min(Number.MAX_VALUE, score)),
      ),
      found: Array.from(found, Boolean),
      missing: missing.length,
      failed: present.filter((i) => Number.isNaN(scores[i])).length,
      conflicts: present.filter((i) => pairs[i].same === !same[i]).length,
      problem: null,
    };
  } catch (error) {
    // One set whose names are ambiguous must not hide the scores of the others.
    const problem = problemOf(error);
    if (!problem) throw error;
    const nothing = { scores: pairs.map(() => null), found: pairs.map(() => false), failed: 0, conflicts: 0 };
    return { ...nothing, missing: pairs.length, problem: `${problem.message} ${problem.remedy}` };
  }
}

const job: Job<typeof pairScoresRun> = async (asked, { store, projectId, onProgress }) => {
  const pairSql =
    'SELECT id, name AS pair, probe, target, same FROM "Pair" WHERE "pairSetId" = $1 ORDER BY id';
  const pairs: AskedPair[] =
    'names' in asked ? asked.names : (await store.pool.query(pairSql, [asked.pairSetId])).rows;
  const sets = await findScoreSets(store.db, projectId);
  const scoreSets: ScoresOfPairs[] = [];
  for (const set of sets) {
    const found = scoresIn(await loadScoreTable(store, set), pairs);
    scoreSets.push({ scoreSetId: set.id, label: set.label, ...found });
    onProgress(scoreSets.length / sets.length);
  }
  return { result: { pairIds: pairs.flatMap(({ id }) => id ?? []), scoreSets } };
};

export default job;
