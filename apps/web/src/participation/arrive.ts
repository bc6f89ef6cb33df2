import type { RequestError } from '../api/request';
import type { Details } from './enrolment';
import { recall, remember } from './memory';
import { Outbox } from './outbox';
import { ask, type Sitting, type Welcome } from './server';

export interface Visit {
  /** The link's key. */
  link: string;
  isPreview: boolean;
  query: URLSearchParams;
}

type Place =
  | { at: 'consent'; design: Welcome; id: string | null }
  | { at: 'trials'; design: Welcome; id: string | null; key: string; sitting: Sitting }
  | { at: 'end'; id: string | null; completion: NonNullable<Sitting['completion']> };

export function visitOf(query: URLSearchParams): Visit {
  const preview = query.get('preview');
  return {
    link: preview ? `preview.${preview}` : (query.get('link') ?? '-'),
    isPreview: Boolean(preview),
    query,
  };
}

/** Null too for a placeholder that the recruiting site did not fill in. */
function idIn({ query }: Visit, parameter?: string | null): string | null {
  const [, id] = [...query].find(([name]) => name.toLowerCase() === parameter?.toLowerCase()) ?? [];
  return id && !/[{%]/.test(id) ? id : null;
}

/** People who share a computer are told apart by the ids in their links. */
function secretName({ link }: Visit, id: string | null): string {
  return `secret ${link} ${id ?? ''}`;
}

export function forgetSitting(visit: Visit, id: string | null): void {
  remember(secretName(visit, id), null);
}

async function resume(key: string, onWait: () => void): Promise<Sitting | null> {
  try {
    await new Outbox(key).send();
    return await ask<Sitting>(`sittings/${key}`, undefined, onWait);
  } catch (error) {
    if ((error as RequestError).status === 404) return null;
    throw error;
  }
}

/** Where this browser has got to. A preview has got past consent once it is `enrolled`. */
export async function arrive(visit: Visit, enrolled: boolean, onWait: () => void): Promise<Place> {
  // Whoever has finished can still read their code once the link is closed, so their sitting is asked for first.
  const knownId = idIn(visit, recall(`parameter ${visit.link}`));
  const key = visit.isPreview ? enrolled && visit.link : recall<string>(secretName(visit, knownId));
  const sitting = key ? await resume(key, onWait) : null;
  if (sitting?.completion) return { at: 'end', id: knownId, completion: sitting.completion };
  const design = await ask<Welcome>(`links/${encodeURIComponent(visit.link)}`, undefined, onWait);
  const id = idIn(visit, design.idParameter);
  if (key && sitting) return { at: 'trials', design, id, key, sitting };
  // A secret that the server does not know may have answers waiting, which must not become the next person's.
  if (key) forgetSitting(visit, knownId);
  return { at: 'consent', design, id };
}

export async function begin(
  visit: Visit,
  { revision, idParameter }: Welcome,
  details: Details,
): Promise<void> {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  const secret = Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
  if (visit.isPreview) return;
  const name = secretName(visit, idIn(visit, idParameter));
  remember(`parameter ${visit.link}`, idParameter ?? null);
  // Another tab may have begun meanwhile.
  remember(name, recall(name) ?? secret);
  await ask(`links/${visit.link}/sittings`, { ...details, secret: recall(name), revision, consent: true });
}
