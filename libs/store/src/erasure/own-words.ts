import type { Transaction } from '../database';
import type { Holdings } from './holdings';

/** What the lab wrote or named, and which still names them afterwards. Only the lab can say whether it means them. */
export async function ownWordsNaming(
  db: Transaction,
  projectId: string,
  { wording, photos, identityIds, participantIds }: Holdings,
): Promise<string[]> {
  const where = { projectId };
  const [named, described, noted] = [{ name: true }, { description: true }, { notes: true }] as const;
  const withAttributes = { ...named, id: true, attributes: true } as const;
  const going = new Set([...photos.map(({ id }) => id), ...identityIds, ...participantIds]);
  const places: Record<string, { id?: string; name: string | null }[]> = {
    project: await db.project.findMany({ where: { id: projectId }, select: { ...named, ...described } }),
    person: await db.identity.findMany({ where, select: withAttributes }),
    photo: await db.photo.findMany({ where, select: withAttributes }),
    'saved average': await db.average.findMany({ where, select: named }),
    algorithm: await db.algorithm.findMany({ where, select: { ...named, ...described } }),
    'score set': await db.scoreSet.findMany({ where, select: named }),
    'pair set': await db.pairSet.findMany({ where, select: { ...named, selection: true } }),
    mapping: await db.savedMapping.findMany({ where, select: { ...named, mapping: true } }),
    experiment: await db.experiment.findMany({
      where,
      select: { ...named, ...described, design: { select: { settings: true } } },
    }),
    participant: await db.participant.findMany({
      where: { experiment: where },
      select: { ...withAttributes, exclusionReason: true },
    }),
    study: await db.study.findMany({ where, select: { ...named, ...noted } }),
    'contamination test': await db.contaminationTest.findMany({ where, select: { ...named, ...noted } }),
    suite: await db.contaminationSuite.findMany({ where, select: { ...named, ...noted } }),
  };
  return Object.entries(places).flatMap(([noun, rows]) =>
    rows
      .filter((row) => !going.has(row.id ?? '') && wording.isIn(row))
      .map(({ name }) => `The ${noun} "${name}" holds their name.`),
  );
}
