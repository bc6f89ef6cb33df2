import type { Logger } from 'pino';
import type { ApiClient } from '../client/api-client';
import * as parts from './parts';

const SLUG = 'demo';

/** Fills one area of the demo through the API, as a lab would. */
export type DemoPart = (client: ApiClient, project: string) => Promise<void>;

/** Makes the demo project if it is new, and gives its slug. It goes on filling while the server is in use. */
export async function loadDemo(client: ApiClient, log: Logger): Promise<string> {
  const isNew = await client.ensureProject(SLUG, {
    name: 'Demo',
    description: 'Simulated scores, ratings and faces, generated from a seed.',
    simulated: true,
  });
  for (const part of isNew ? Object.values<DemoPart>(parts) : []) {
    part(client, SLUG).catch((error: unknown) => log.error({ err: error }, 'the demo could not be loaded'));
  }
  return SLUG;
}
