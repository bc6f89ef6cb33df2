import type { Request } from 'express';
import type { Settings } from '../server/context';
import { deriveSecret } from './secrets';

/** Cookies ignore ports, so each server on a machine needs names of its own. */
export function cookiePrefix(settings: Settings): string {
  return `likeness-${deriveSecret(settings, 'cookie name').slice(0, 8)}`;
}

export function ownerCookie(settings: Settings): { name: string; value: string } {
  return { name: `${cookiePrefix(settings)}.owner`, value: deriveSecret(settings, 'owner cookie') };
}

/** SameSite is not enough: a page on another port of this machine counts as the same site. */
export function isFromOurOwnPages(request: Request, { publicUrl }: Settings): boolean {
  const site = request.get('Sec-Fetch-Site');
  if (site) return site === 'same-origin' || site === 'none';
  const origin = request.get('Origin');
  return !origin || origin === publicUrl?.origin || origin === `http://${request.get('Host')}`;
}
