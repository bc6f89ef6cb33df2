import type { ApiToken, User } from '@likeness/store/database';
import { parseCookie } from 'cookie';
import type { Request } from 'express';
import { sessionsFor } from '../accounts/sessions';
import type { Context } from '../server/context';
import { cookiePrefix, isFromOurOwnPages, ownerCookie } from './cookies';
import { hashSecret, isSameSecret } from './secrets';

/** Who is asking. */
export interface Viewer {
  /** Null for the server's owner, who has no account and may do anything. */
  user: Pick<User, 'id' | 'name' | 'email'> | null;
  /** An API token narrows them to one project and role. */
  token?: ApiToken;
}

export async function identify(request: Request, context: Context): Promise<Viewer | null> {
  const { settings, db } = context;
  const bearer = /^Bearer +(.+)$/i.exec(request.get('Authorization') ?? '')?.[1];
  if (bearer !== undefined) {
    if (isSameSecret(bearer, settings.ownerToken)) return { user: null };
    const token = await db.apiToken.findUnique({
      where: { secretHash: hashSecret(bearer) },
      include: { user: true },
    });
    return token && !(token.expiresAt && token.expiresAt < new Date()) ? { user: token.user, token } : null;
  }
  const cookies = request.get('Cookie') ?? '';
  if (!cookies.includes(cookiePrefix(settings)) || !isFromOurOwnPages(request, settings)) return null;
  const { name, value } = ownerCookie(settings);
  if (isSameSecret(parseCookie(cookies)[name] ?? '', value)) return { user: null };
  const session = await (
    await sessionsFor(context)
  ).getSession({ headers: new Headers({ cookie: cookies }) });
  return session && { user: session.user };
}

export function describeViewer({ user, token }: Viewer): string {
  const person = user ? `${user.name} <${user.email}>` : "The server's owner";
  return token ? `${person}, by the token "${token.name}"` : person;
}
