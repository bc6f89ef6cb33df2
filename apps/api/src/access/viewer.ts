import { createHash, createHmac, timingSafeEqual } from 'node:crypto';
import { parse as parseCookies } from 'cookie';
import type { Request } from 'express';
import type { Context, Settings } from '../server/context';

/** Who is asking. */
export interface Viewer {
  kind: 'owner';
}

export async function identify(request: Request, { settings }: Context): Promise<Viewer | null> {
  const bearer = /^Bearer +(.+)$/i.exec(request.get('Authorization') ?? '')?.[1];
  if (bearer !== undefined) return isSameSecret(bearer, settings.ownerToken) ? { kind: 'owner' } : null;
  if (!isFromOurOwnPages(request, settings)) return null;
  const { name, value } = ownerCookie(settings);
  return isSameSecret(parseCookies(request.get('Cookie') ?? '')[name] ?? '', value)
    ? { kind: 'owner' }
    : null;
}

/** Cookies ignore ports, so each server on a machine needs a name of its own. */
export function ownerCookie({ ownerToken }: Settings): { name: string; value: string } {
  const derive = (purpose: string): string => createHmac('sha256', ownerToken).update(purpose).digest('hex');
  return { name: `likeness-${derive('name').slice(0, 8)}`, value: derive('value') };
}

export function isSameSecret(given: string, expected: string): boolean {
  const [a, b] = [given, expected].map((secret) => createHash('sha256').update(secret).digest());
  return timingSafeEqual(a, b);
}

/** SameSite is not enough: a page on another port of this machine counts as the same site. */
function isFromOurOwnPages(request: Request, { publicUrl }: Settings): boolean {
  const site = request.get('Sec-Fetch-Site');
  if (site) return site === 'same-origin' || site === 'none';
  const origin = request.get('Origin');
  return !origin || origin === publicUrl?.origin || origin === `http://${request.get('Host')}`;
}
