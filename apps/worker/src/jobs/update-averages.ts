import { standingsOf, type Standing } from '@likeness/store/averages';
import type { Prisma } from '@likeness/store/database';
import { updateAveragesRun } from '@likeness/store/run-kinds';
import { runOf } from '@likeness/store/runs';
import { drawAverage } from '../averages/draw-average';
import { progressBetween, type Job } from '../job';

const PHOTOS_A_PART = 128;
/** Finishing and saving an average takes about as long as warping this many photos. */
const PHOTOS_TO_FINISH = 4;

function inParts(averages: Standing[]): string[][] {
  const parts: string[][] = [];
  let room = 0;
  for (const { id, photoCount } of averages) {
    if (room <= 0) [room, parts[parts.length]] = [PHOTOS_A_PART, []];
    parts[parts.length - 1].push(id);
    room -= photoCount + PHOTOS_TO_FINISH;
  }
  return parts;
}

const job: Job<typeof updateAveragesRun> = async ({ averageIds }, context) => {
  const { store, projectId } = context;
  await store.db.$executeRaw`
    INSERT INTO "Average" (id, "projectId", "identityId")
    SELECT gen_random_uuid(), "projectId", id FROM "Identity" person WHERE "projectId" = ${projectId}
    AND NOT EXISTS (SELECT FROM "Average" WHERE "identityId" = person.id) ON CONFLICT DO NOTHING`;
  const stale = (await standingsOf(store.db, averageIds ?? { projectId })).filter(
    ({ upToDate }) => !upToDate,
  );
  const parts = averageIds ? [] : inParts(stale);
  if (parts.length > 1) {
    return { result: {}, parts: parts.map((ids) => runOf(updateAveragesRun, { averageIds: ids })) };
  }

  const drawn = new Map<string, { fingerprint: string; data: Prisma.DrawingUncheckedCreateInput | null }>();
  for (const [i, average] of stale.entries()) {
    const data = await drawAverage(
      context,
      average,
      progressBetween(context, i / stale.length, (i + 1) / stale.length),
    );
    drawn.set(average.id, { fingerprint: average.fingerprint, data });
  }
  return {
    result: {},
    async commit(tx) {
      const ids = [...drawn.keys()];
      await tx.$executeRaw`SELECT FROM "Average" WHERE id = ANY(${ids}::text[]) ORDER BY id FOR NO KEY UPDATE`;
      for (const { id, fingerprint } of await standingsOf(tx, ids)) {
        const drawing = drawn.get(id);
        // Whatever changed its photos meanwhile has queued another update.
        if (drawing?.fingerprint !== fingerprint) continue;
        await tx.drawing.deleteMany({ where: { averageId: id } });
        if (drawing.data) await tx.drawing.create({ data: drawing.data, select: { id: true } });
      }
    },
  };
};

export default job;
