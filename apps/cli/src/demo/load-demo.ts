import type { Logger } from 'pino';
import type { ApiClient } from '../client/api-client';
import { demoScoresImported } from './matching';
import * as parts from './parts';

const SLUG = 'demo';
const DESCRIPTION = 'Simulated scores, ratings and faces, generated from a seed.';
const UNFINISHED = `${DESCRIPTION} They are still being loaded.`;

/** Fills one area of the demo through the API, as a lab would. It is run again if the server stopped meanwhile. */
export type DemoPart = (client: ApiClient, project: string) => Promise<void>;

/**
 * Makes the demo project if it is new, and gives its slug. It goes on filling while the server is in use, and calls
 * `onScores` once its score sets are there, or will not come.
 */
export async function loadDemo(client: ApiClient, log: Logger, onScores: () => void): Promise<string> {
  await client.ensureProject(SLUG, { name: 'Demo', description: UNFINISHED, simulated: true });
  const filled = fill(client).catch((error: unknown) =>
    log.warn({ err: error }, 'the rest of the demo will load at the next start'),
  );
  void Promise.race([demoScoresImported, filled]).then(onScores);
  return SLUG;
}

async function fill(client: ApiClient): Promise<void> {
  const { project } = await client.query<{ project: { description: string } }>(
    `{ project(slug: "${SLUG}") { description } }`,
  );
  if (project.description !== UNFINISHED) return;
  await Promise.all(Object.values<DemoPart>(parts).map((part) => part(client, SLUG)));
  await client.mutate(
    `mutation { projectUpdate(project: "${SLUG}", input: { description: "${DESCRIPTION}" }) { errors { message remedy } } }`,
  );
}
