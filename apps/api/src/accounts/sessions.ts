import type { Auth } from 'better-auth';
import { cookiePrefix } from '../access/cookies';
import { deriveSecret } from '../access/secrets';
import type { Context, Settings } from '../server/context';

export const SHORTEST_PASSWORD = 10;
export const LONGEST_PASSWORD = 128;

type Sessions = Auth['api'];

const started = new WeakMap<Settings, Promise<Sessions>>();

/** better-auth, called from our own few routes; none of its routes is served. A server of one never loads it. */
export function sessionsFor(context: Context): Promise<Sessions> {
  const sessions = started.get(context.settings) ?? start(context);
  started.set(context.settings, sessions);
  return sessions;
}

async function start({ db, settings }: Context): Promise<Sessions> {
  const { betterAuth } = await import('better-auth/minimal');
  const { prismaAdapter } = await import('better-auth/adapters/prisma');
  const { api } = betterAuth({
    baseURL: settings.publicUrl?.origin ?? 'http://127.0.0.1',
    secret: deriveSecret(settings, 'sessions'),
    database: prismaAdapter(db, { provider: 'postgresql' }),
    emailAndPassword: { enabled: true, disableSignUp: true, maxPasswordLength: LONGEST_PASSWORD },
    session: { expiresIn: 30 * 24 * 3600, disableSessionRefresh: true },
    advanced: { cookiePrefix: cookiePrefix(settings), defaultCookieAttributes: { sameSite: 'strict' } },
    telemetry: { enabled: false },
    logger: { disabled: true },
  });
  return api as unknown as Sessions;
}
