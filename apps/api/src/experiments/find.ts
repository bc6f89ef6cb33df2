import type { Participant, Transaction } from '@likeness/store/database';
import { findExperiments, withPairSet, type ExperimentWithPairSet } from '@likeness/store/trials';
import { byId } from '../graphql/load';
import { found } from '../server/refusal';

export async function findExperiment(
  db: Transaction,
  projectId: string,
  id: string,
): Promise<ExperimentWithPairSet> {
  return (await findExperiments(db, projectId, [id]))[0];
}

export async function findParticipant(db: Transaction, projectId: string, id: string): Promise<Participant> {
  return found(await db.participant.findUnique({ where: { id, experiment: { projectId } } }), 'participant');
}

export async function experimentsById(
  db: Transaction,
  ids: string[],
): Promise<Map<string, ExperimentWithPairSet>> {
  return byId(await db.experiment.findMany({ where: { id: { in: ids } }, include: withPairSet }));
}

export async function participantsById(db: Transaction, ids: string[]): Promise<Map<string, Participant>> {
  return byId(await db.participant.findMany({ where: { id: { in: ids } } }));
}
