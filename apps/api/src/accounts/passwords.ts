import type { Transaction } from '@likeness/store/database';
import type { Response } from 'express';
import * as z from 'zod';
import { ownerCookie } from '../access/cookies';
import type { Context } from '../server/context';
import { Refusal } from '../server/refusal';
import { LONGEST_PASSWORD, sessionsFor, SHORTEST_PASSWORD } from './sessions';

const MOST_ATTEMPTS = 10;
const WINDOW_MINUTES = 15;

export const emailSchema = z.string().trim().toLowerCase().pipe(z.email('give an email address').max(254));
export const givenPasswordSchema = z.string().max(LONGEST_PASSWORD);
export const newPasswordSchema = givenPasswordSchema.min(
  SHORTEST_PASSWORD,
  `use at least ${SHORTEST_PASSWORD} characters`,
);

/** Checks the password and gives the browser its session. Attempts are counted in the database, for all servers. */
export async function signIn(
  context: Context,
  response: Response,
  email: string,
  password: string,
): Promise<void> {
  const { db, settings } = context;
  await db.signInAttempt.deleteMany({
    where: { createdAt: { lt: new Date(Date.now() - WINDOW_MINUTES * 60_000) } },
  });
  // Counted before the check, so that guesses sent all at once are counted too.
  const { id } = await db.signInAttempt.create({ data: { email } });
  if ((await db.signInAttempt.count({ where: { email } })) > MOST_ATTEMPTS) {
    await db.signInAttempt.deleteMany({ where: { id } });
    throw new Refusal('Too many wrong passwords.', `Try again in ${WINDOW_MINUTES} minutes.`, {
      status: 429,
    });
  }
  const sessions = await sessionsFor(context);
  const { ok, headers } = await sessions.signInEmail({ body: { email, password }, asResponse: true });
  if (!ok) {
    throw new Refusal(
      'The email address or the password is wrong.',
      "If you have forgotten the password, ask the server's owner for a link to choose another.",
      { status: 401 },
    );
  }
  await db.signInAttempt.deleteMany({ where: { email } });
  response.append('Set-Cookie', headers.getSetCookie()).clearCookie(ownerCookie(settings).name);
}

/** Hashes first, which is slow, and gives the step that belongs in a transaction. It ends the user's sessions. */
export async function preparePassword(
  password: string,
): Promise<(tx: Transaction, userId: string) => Promise<void>> {
  const hash = await (await import('better-auth/crypto')).hashPassword(password);
  return async (tx, userId) => {
    await tx.session.deleteMany({ where: { userId } });
    await tx.account.deleteMany({ where: { userId } });
    await tx.account.create({
      data: { userId, accountId: userId, providerId: 'credential', password: hash },
    });
  };
}
