import type { Prisma, Transaction } from '../database';

/** Call it in the transaction of every write to a participant's trials. */
export async function noteTrialChange(tx: Transaction, participantId: string, added = 0): Promise<void> {
  await tx.participant.update({
    where: { id: participantId },
    data: { trialCount: { increment: added }, revision: { increment: 1 } },
    select: { id: true },
  });
}

/** Gives the new trial's id, or null where the participant has a trial with this `step` already. */
export async function saveTrial(tx: Transaction, trial: Prisma.TrialCreateManyInput): Promise<number | null> {
  const [saved] = await tx.trial.createManyAndReturn({
    data: [trial],
    skipDuplicates: true,
    select: { id: true },
  });
  if (saved) await noteTrialChange(tx, trial.participantId, 1);
  return saved?.id ?? null;
}
