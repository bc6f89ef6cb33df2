import type { Transaction } from '../database';
import { pairSetHash } from '../pairs/find-pair-set';
import { hashOf } from '../runs/hash-of';
import { chooserOf, findExperiments } from './experiments';

const ANSWERS = 'Answers given online in ';

/**
 * Two hashes for each experiment, read from its participants and pairs and never from its trials. Answers that
 * arrive one by one have their own, so that they can be told from a change that a user has made.
 */
export async function experimentInputs(
  db: Transaction,
  projectId: string,
  ids: string[],
): Promise<Record<string, string>> {
  const inputs: Record<string, string> = {};
  for (const experiment of await findExperiments(db, projectId, ids)) {
    const { id, name, pairSetId, sureSame, sureDifferent, exposureMs } = experiment;
    const [{ settled, answers }] = await db.$queryRaw<Record<string, string | null>[]>`
      SELECT sum(hash) FILTER (WHERE "importHash" IS NOT NULL OR "exclusionReason" IS NOT NULL)::text AS settled,
        sum(hash) FILTER (WHERE "importHash" IS NULL AND "exclusionReason" IS NULL)::text AS answers
      FROM "Participant", LATERAL hashtextextended(
        ROW(coalesce("importHash", id), name, attributes, revision, "exclusionReason" IS NULL)::text, 0) AS hash
      WHERE "experimentId" = ${id} AND "trialCount" > 0`;
    const design = [
      await pairSetHash(db, pairSetId),
      sureSame,
      sureDifferent,
      exposureMs,
      chooserOf(experiment),
    ];
    inputs[`Trials of ${name}`] = hashOf([settled, design]);
    if (answers !== null) inputs[ANSWERS + name] = hashOf(answers);
  }
  return inputs;
}

/** Equal for two runs' inputs if nothing but participants' answers has changed between them. */
export function withoutNewAnswers(inputs: object): string {
  return hashOf(Object.fromEntries(Object.entries(inputs).filter(([name]) => !name.startsWith(ANSWERS))));
}
