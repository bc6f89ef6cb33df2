import type { Transaction } from '../database';
import type { Holdings } from './holdings';

/** A member may share a name with someone who is erased. */
const ABOUT_ACCOUNTS = /^(member|invitation|apiToken|project)/;

/** The entries of the project's log that name them, each with the subject that it is to have. */
export async function logEntriesOf(
  db: Transaction,
  projectId: string,
  { wording }: Holdings,
): Promise<{ id: number; subject: string }[]> {
  const entries = await db.activity.findMany({
    where: { projectId },
    select: { id: true, action: true, subject: true },
  });
  return entries.flatMap(({ id, action, subject }) =>
    subject && wording.isIn(subject) && !ABOUT_ACCOUNTS.test(action)
      ? { id, subject: wording.struckFrom(subject) }
      : [],
  );
}
