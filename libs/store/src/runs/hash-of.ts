import { createHash } from 'node:crypto';

/** SHA-256 of JSON data, whatever the order of its keys, which Postgres does not keep. */
export function hashOf(data: unknown): string {
  const text = JSON.stringify(data, (_key, value: unknown) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
  return createHash('sha256').update(text).digest('hex');
}
