import { Prisma, type Transaction, type Trial } from '@likeness/store/database';
import { paged, type Page } from '../graphql/connection';
import type { TrialArgs } from './trial';

const { sql, empty } = Prisma;

/** A page of trials, by experiment and participant. Its cost does not grow with the number of trials in the project. */
export function trialPage(db: Transaction, projectId: string, args: TrialArgs): Page<Trial> {
  const { experiment, participant, pair, probe, target } = args;
  const people = sql`"Participant" person JOIN "Experiment" experiment ON experiment.id = person."experimentId"
    AND experiment."projectId" = ${projectId}
    ${experiment == null ? empty : sql`AND experiment.id = ${experiment}`}
    ${participant == null ? empty : sql`AND person.id = ${participant}`}`;
  const order = sql`experiment.name, person.name`;
  const count = async (query: Prisma.Sql): Promise<number> =>
    (await db.$queryRaw<{ count: number }[]>(query))[0].count;

  const tests = [
    ...(pair == null ? [] : [sql`pair.name = ${pair}`]),
    ...[probe, target].flatMap((photo) => (photo == null ? [] : sql`${photo} IN (pair.probe, pair.target)`)),
    ...(probe != null && probe === target ? [sql`pair.probe = pair.target`] : []),
  ];
  if (tests.length > 0) {
    const isOfPair = sql`trial."pairId" = ANY(ARRAY(SELECT id FROM "Pair" pair WHERE ${Prisma.join(tests, ' AND ')}
      AND "pairSetId" IN (SELECT "pairSetId" FROM "Experiment" WHERE "projectId" = ${projectId})))`;
    // Taking participants in order, it can stop when the page is full.
    return paged(
      args,
      ({ skip, take }) => db.$queryRaw`
        SELECT trial.* FROM (SELECT person.id FROM ${people} ORDER BY ${order}) person, LATERAL (
          SELECT * FROM "Trial" trial WHERE "participantId" = person.id AND ${isOfPair} ORDER BY id + 0
        ) trial OFFSET ${skip} LIMIT ${take}`,
      () =>
        count(
          sql`SELECT count(*)::int FROM ${people} JOIN "Trial" trial ON trial."participantId" = person.id WHERE ${isOfPair}`,
        ),
    );
  }
  // The participants' counts say whose trials a page holds. "id + 0" keeps the planner from walking the index of all trials.
  return paged(
    args,
    ({ skip, take }) => db.$queryRaw`
      SELECT trial.* FROM (
        SELECT person.id, "trialCount", sum("trialCount") OVER (ORDER BY ${order}) - "trialCount" AS before FROM ${people}
      ) person, LATERAL (
        SELECT * FROM "Trial" WHERE "participantId" = person.id ORDER BY id + 0 OFFSET greatest(${skip} - before, 0)
      ) trial
      WHERE before + "trialCount" > ${skip} AND before < ${skip + take}
      ORDER BY before, trial.id LIMIT ${take}`,
    () => count(sql`SELECT coalesce(sum("trialCount"), 0)::int AS count FROM ${people}`),
  );
}
