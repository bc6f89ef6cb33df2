import { studyOutsideMatcher, type OutsidePlan } from '@likeness/analyses/outside-matcher';
import type { ScoreTable } from '@likeness/formats/data';
import { readScores } from '@likeness/formats/scores';
import { exportForMatcherRun, type outsideMatcherRun } from '@likeness/store/run-kinds';
import { resultOf } from '@likeness/store/runs';
import { findExport } from '@likeness/store/studies';
import type { Job } from '../job';
import { exportRound } from '../studies/export-round';

const job: Job<typeof outsideMatcherRun> = async ({ exportId, scores }, context) => {
  const { store, projectId, scratchFolder: scratch } = context;
  const exported = await findExport(store.db, projectId, exportId);
  const plan = (await resultOf(store.db, exportForMatcherRun, exported)) as OutsidePlan;
  const tables: ScoreTable[] = [];
  for (const { name, fileId, direction } of scores) {
    const file = { name, path: await store.files.localPath(fileId) };
    tables.push(await readScores({ scores: file }, { direction: direction ?? undefined }, { scratch }));
  }
  const { result, secondRound } = studyOutsideMatcher(plan, tables);
  const ids = new Set([...plan.gallery, ...secondRound].flatMap(({ photoIds }) => photoIds));
  const held = await store.db.photo.count({ where: { id: { in: [...ids] }, excluded: false } });
  if (secondRound.length === 0 || held < ids.size) return { result: { ...result, secondRound: null } };

  const { aligned } = exported.parameters as { aligned: boolean };
  const { round, commit } = await exportRound(context, plan, {
    probes: secondRound,
    file: 'second-round.zip',
    aligned,
  });
  return { result: { ...result, secondRound: round }, commit };
};

export default job;
