import type { Participant } from '../database';
import type { Store } from '../open';

// Short enough that the embedded database, which has one session, goes on answering others.
const BATCH_TRIALS = 20_000;

type TrialRow = [
  pairId: number,
  rating: number | null,
  number: number | null,
  rtMs: number | null,
  exposureMs: number | null,
  attributes: Record<string, string> | null,
];

/** Each participant's trials, in the order in which those were stored. */
export async function* loadTrials({ pool }: Store, participants: Participant[]): AsyncIterable<TrialRow[]> {
  for (let next = 0; next < participants.length;) {
    const batch: Participant[] = [];
    for (
      let trials = 0;
      trials < BATCH_TRIALS && next < participants.length;
      trials += participants[next++].trialCount
    ) {
      batch.push(participants[next]);
    }
    const { rows } = await pool.query<{ trials: TrialRow[] | null }>(
      `SELECT (SELECT json_agg(json_build_array("pairId", rating, number, "rtMs", "exposureMs", nullif(attributes, '{}')) ORDER BY id)
               FROM "Trial" WHERE "participantId" = person) AS trials
       FROM unnest($1::text[]) WITH ORDINALITY AS batch(person, place) ORDER BY place`,
      [batch.map(({ id }) => id)],
    );
    yield* rows.map(({ trials }) => trials ?? []);
  }
}
