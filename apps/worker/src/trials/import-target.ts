import { describeScale } from '@likeness/analyses/trials';
import { counted } from '@likeness/analyses/wording';
import { DataError } from '@likeness/stats/errors';
import { Prisma, type Experiment, type Pair, type Transaction } from '@likeness/store/database';
import { findPairSet, type NewPair } from '@likeness/store/pairs';
import type { ImportTrialsParameters } from '@likeness/store/run-kinds';
import type { IncomingParticipant } from './incoming-trials';

/** Where an import's participants go, and which of them are not there yet. */
export async function findTarget(
  db: Transaction,
  projectId: string,
  { experiment: name, mapping }: ImportTrialsParameters,
  incoming: IncomingParticipant[],
): Promise<{ experiment: Experiment | null; newcomers: IncomingParticipant[] }> {
  const hashes = incoming.map(({ importHash }) => importHash);
  const [holder] = await db.$queryRaw<{ id: string; held: number }[]>`
    SELECT experiment.id, count(*)::int AS held
    FROM "Participant" JOIN "Experiment" experiment ON experiment.id = "experimentId"
    WHERE "projectId" = ${projectId} AND "importHash" = ANY(${hashes})
    GROUP BY experiment.id ORDER BY held DESC, experiment.name LIMIT 1`;
  const goesToHolder = holder && (name === undefined || holder.held >= incoming.length);
  const where = goesToHolder ? { id: holder.id } : name && { projectId, name };
  const experiment = where ? await db.experiment.findFirst({ where }) : null;
  if (!experiment) return { experiment, newcomers: incoming };

  if (describeScale(experiment) !== describeScale(mapping.scale)) {
    throw new DataError(
      `${goesToHolder ? `These trials are in "${experiment.name}" already, whose ratings` : `The ratings of "${experiment.name}"`} run ${describeScale(experiment)}, not ${describeScale(mapping.scale)}.`,
      "Give the same scale, or correct it on the experiment's page.",
    );
  }
  const present = await db.participant.findMany({
    where: { experimentId: experiment.id },
    select: { name: true, importHash: true },
  });
  const [heldHashes, heldNames] = (['importHash', 'name'] as const).map(
    (field) => new Set(present.map((each) => each[field])),
  );
  const newcomers = incoming.filter(({ importHash }) => !heldHashes.has(importHash));
  const namesakes = newcomers.filter((each) => heldNames.has(each.name));
  if (namesakes.length === 0) return { experiment, newcomers };
  throw new DataError(
    `"${experiment.name}" holds other trials under the name of ${counted(namesakes.length, 'participant')}, such as "${namesakes[0].name}".`,
    'Give them other names, delete the earlier ones, or name a new experiment.',
  );
}

/** The file's name, numbered if an experiment has it already. */
export async function freeName(
  db: Transaction,
  projectId: string,
  files: { name: string }[],
): Promise<string> {
  const [file, folder] = files[0].name.split(/[\\/]/).reverse();
  const stem = (files.length > 1 ? folder : file.replace(/(\.\w{2,4})?(\.gz)?$/i, '')) || 'Experiment';
  const taken = new Set(
    (await db.experiment.findMany({ where: { projectId }, select: { name: true } })).map(({ name }) => name),
  );
  let name = stem;
  for (let number = 2; taken.has(name); number++) name = `${stem} ${number}`;
  return name;
}

/** For each pair, the stored one of the same name or else of the same photos. A name gives way to other photos. */
export async function matchStoredPairs(
  db: Transaction,
  pairSetId: string,
  pairs: NewPair[],
  { eitherWayRound = true } = {},
): Promise<(Pair | undefined)[]> {
  const stored = await db.pair.findMany({ where: { pairSetId } });
  const photos = (first?: string | null, second?: string | null): string =>
    first && second ? `${first}\0${second}` : '';
  const byName = Map.groupBy(stored, ({ name }) => name);
  const byPhotos = new Map(stored.map((pair) => [photos(pair.probe, pair.target), pair]));
  byPhotos.delete('');
  return pairs.map(({ name, probe, target }) => {
    const shown =
      byPhotos.get(photos(probe, target)) ??
      (eitherWayRound ? byPhotos.get(photos(target, probe)) : undefined);
    const namesakes = (name && byName.get(name)) || [];
    const own = [photos(probe, target), photos(target, probe)];
    const agreeing = namesakes.find(
      (pair) => !own[0] || ['', ...own].includes(photos(pair.probe, pair.target)),
    );
    // A set of chosen pairs may have been shown under other file names.
    if (eitherWayRound) return agreeing ?? shown ?? namesakes[0];
    return agreeing ?? (name && shown?.name ? undefined : shown);
  });
}

/** The set that was named, or else one that an algorithm chose and that holds every pair, since its verdict must be withheld. */
export async function findSourceOfPairs(
  db: Transaction,
  projectId: string,
  named: string | undefined,
  pairs: NewPair[],
): Promise<string | null> {
  if (named) return (await findPairSet(db, projectId, named)).id;
  const chosen = await db.pairSet.findMany({
    where: { projectId, selection: { not: Prisma.DbNull } },
    select: { id: true },
    orderBy: { createdAt: 'desc' },
  });
  for (const { id } of chosen) if ((await matchStoredPairs(db, id, pairs)).every(Boolean)) return id;
  return null;
}
