import { randomUUID } from 'node:crypto';
import { insertRows, type Pair, type Trial } from '@likeness/store/database';
import type { Store } from '@likeness/store/open';
import { sum } from 'd3-array';
import { attributesAt, type IncomingParticipant, type IncomingTrials } from './incoming-trials';

/** What a pair's new trials say of it that its stored row does not. They carry that themselves, so nothing is lost. */
function differences(
  { ratings, pairs }: IncomingTrials,
  pair: number,
  stored: Pair | undefined,
): [string, string][] {
  if (!stored) return [];
  const [held, given] = [stored.attributes, pairs[pair].attributes].map(
    (attributes) => new Map(Object.entries(attributes ?? {})),
  );
  return Object.keys(ratings.pairs.attributes)
    .filter((name) => held.get(name) !== given.get(name))
    .map((name) => [name, given.get(name) ?? '']);
}

/** Saves participants who stay invisible until they are given an experiment, and gives their ids. */
export async function savePendingParticipants(
  { db }: Store,
  incoming: IncomingTrials,
  participants: IncomingParticipant[],
  pairs: { ids: number[]; stored: (Pair | undefined)[] },
  onProgress: (fraction: number) => void,
): Promise<string[]> {
  const rows = participants.map(({ trials, ...participant }) => ({
    ...participant,
    id: randomUUID(),
    trialCount: trials.length,
  }));
  await insertRows(db, 'Participant', rows);
  const { trials } = incoming.ratings;
  const ofPair = incoming.pairs.map((_, pair) =>
    Object.fromEntries(differences(incoming, pair, pairs.stored[pair])),
  );
  const total = sum(rows, ({ trialCount }) => trialCount);
  function* trialRows(): Iterable<Partial<Trial>> {
    let done = 0;
    for (const [index, participant] of participants.entries()) {
      for (const row of participant.trials) {
        yield {
          participantId: rows[index].id,
          pairId: pairs.ids[trials.pair[row]],
          rating: trials.rating[row],
          number: trials.trial?.[row] ?? null,
          rtMs: trials.rtMs?.[row] ?? null,
          exposureMs: trials.exposureMs?.[row] ?? null,
          attributes: { ...ofPair[trials.pair[row]], ...attributesAt(trials.attributes, row) },
        };
      }
      onProgress((done += participant.trials.length) / total);
    }
  }
  await insertRows(db, 'Trial', trialRows());
  return rows.map(({ id }) => id);
}
