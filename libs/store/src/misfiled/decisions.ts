import { queueAverages } from '../averages';
import type { Photo, PhotoDecision, Transaction } from '../database';
import { StoreError } from '../errors';
import type { Store } from '../open';

type Choice = Pick<PhotoDecision, 'photoId' | 'verdict' | 'toId' | 'decidedBy'>;
type Filing = Pick<Photo, 'identityId' | 'excluded'>;

/** Decisions on one photo take turns, so that each records what the last one left. */
async function lockPhoto(tx: Transaction, id: string): Promise<Photo> {
  await tx.$executeRaw`SELECT FROM "Photo" WHERE id = ${id} FOR NO KEY UPDATE`;
  return tx.photo.findUniqueOrThrow({ where: { id } });
}

function filingAfter({ verdict, fromId, toId }: Pick<PhotoDecision, 'verdict' | 'fromId' | 'toId'>): Filing {
  return { identityId: verdict === 'REASSIGN' ? toId : fromId, excluded: verdict === 'EXCLUDE' };
}

function isFiled(photo: Photo, { identityId, excluded }: Filing): boolean {
  return photo.identityId === identityId && photo.excluded === excluded;
}

async function refile(store: Store, tx: Transaction, photo: Photo, filing: Filing): Promise<void> {
  if (isFiled(photo, filing)) return;
  await tx.photo.update({ where: { id: photo.id }, data: filing });
  await queueAverages(store, tx, photo.projectId);
}

export async function decideOnPhoto(store: Store, choice: Choice): Promise<PhotoDecision> {
  const decision = await store.db.$transaction(async (tx) => {
    const photo = await lockPhoto(tx, choice.photoId);
    if (choice.verdict === 'REASSIGN' && choice.toId === photo.identityId) {
      throw new StoreError(
        'The photo is filed under that person already.',
        'Keep it, or choose someone else.',
      );
    }
    const data = { ...choice, fromId: photo.identityId, wasExcluded: photo.excluded, decidedAt: new Date() };
    await refile(store, tx, photo, filingAfter(data));
    return tx.photoDecision.create({ data });
  });
  store.queue.wake();
  return decision;
}

export async function undoDecision(store: Store, id: string): Promise<PhotoDecision> {
  const { photoId } = await store.db.photoDecision.findUniqueOrThrow({ where: { id } });
  const undone = await store.db.$transaction(async (tx) => {
    const photo = await lockPhoto(tx, photoId);
    const decision = await tx.photoDecision.findUniqueOrThrow({ where: { id } });
    if (decision.undoneAt) return decision;
    if (!isFiled(photo, filingAfter(decision))) {
      throw new StoreError(
        'The photo has been moved, excluded or included since this decision.',
        'Undo the later change first.',
      );
    }
    await refile(store, tx, photo, { identityId: decision.fromId, excluded: decision.wasExcluded });
    return tx.photoDecision.update({ where: { id }, data: { undoneAt: new Date() } });
  });
  store.queue.wake();
  return undone;
}
