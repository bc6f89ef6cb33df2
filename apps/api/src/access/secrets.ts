import { createHash, createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import type { Settings } from '../server/context';

/** Only the hash is stored. The secret is random and long, so a slow hash would add nothing. */
export function newSecret(prefix = ''): { secret: string; secretHash: string } {
  const secret = prefix + randomBytes(24).toString('base64url');
  return { secret, secretHash: hashSecret(secret) };
}

export function hashSecret(secret: string): string {
  return createHash('sha256').update(secret).digest('hex');
}

export function isSameSecret(given: string, expected: string): boolean {
  return timingSafeEqual(Buffer.from(hashSecret(given)), Buffer.from(hashSecret(expected)));
}

/** The same in every process of a server. Changing the owner's token signs everyone out. */
export function deriveSecret({ ownerToken }: Settings, purpose: string): string {
  return createHmac('sha256', ownerToken).update(purpose).digest('hex');
}
