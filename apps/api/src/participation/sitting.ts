import { seededRandom, shuffled } from '@likeness/stats/random';
import type { Design, Sitting as SittingRow } from '@likeness/store/database';
import { findDesigns, type DesignSettings, type StoredDesign } from '@likeness/store/design';
import { authorise } from '../access/authorise';
import { visibleProjects } from '../access/project-for';
import { hashSecret } from '../access/secrets';
import type { Context } from '../server/context';
import { Refusal } from '../server/refusal';

const PREVIEW = 'preview.';

export interface Sitting
  extends Pick<SittingRow, 'experimentId' | 'number' | 'list' | 'externalId'>, Pick<Design, 'state'> {
  /** Null in a preview, which stores nothing. */
  participantId: string | null;
  known: number[];
  settings: DesignSettings;
  positions: number;
}

export function isPreview(key: string): boolean {
  return key.startsWith(PREVIEW);
}

export function closed(): Refusal {
  return new Refusal('This experiment is closed.', 'If you expected to take part, tell the researcher.', {
    status: 410,
  });
}

function unknownLink(): Refusal {
  return new Refusal('This link leads to no experiment.', 'Check that you have the whole of it.', {
    status: 404,
  });
}

/** A preview's key is no secret: it serves those who are signed in to the project. */
export async function designAt(context: Context, key: string): Promise<StoredDesign> {
  if (!/^[\w.-]+$/.test(key)) throw unknownLink();
  if (isPreview(key)) await authorise(context, 'signed-in');
  const where = isPreview(key) ? { experimentId: key.slice(PREVIEW.length) } : { linkKey: key };
  const project = isPreview(key) ? visibleProjects(context) : undefined;
  const [design] = await findDesigns(context.db, { ...where, experiment: { project } });
  if (!design) throw unknownLink();
  return design;
}

export async function sittingAt(context: Context, key: string): Promise<Sitting> {
  if (isPreview(key)) {
    const { experimentId, settings, positions } = await designAt(context, key);
    const nobody = { participantId: null, number: 0, list: 0, externalId: null, known: [] };
    return { ...nobody, experimentId, settings, positions: positions ?? 0, state: 'OPEN' };
  }
  const [sitting] = await context.db.$queryRaw<Sitting[]>`
    SELECT sitting.*, settings, positions, state::text FROM "Sitting" sitting JOIN "Design" USING ("experimentId")
    WHERE "secretHash" = ${hashSecret(key)}`;
  if (sitting) return sitting;
  throw new Refusal('The researcher no longer holds your answers.', 'Open the link again to start afresh.', {
    status: 404,
  });
}

export async function openSittingAt(context: Context, key: string): Promise<Sitting> {
  const sitting = await sittingAt(context, key);
  if (sitting.state === 'CLOSED') throw closed();
  return sitting;
}

/**
 * The position shown at each step, the first being step 1. A browser knows only steps: positions follow the pair
 * set, whose order may tell matches from non-matches.
 */
export function orderOf({ settings, number, positions }: Sitting): number[] {
  return shuffled(Array(positions).keys(), seededRandom(settings.seed, 'order', number));
}
