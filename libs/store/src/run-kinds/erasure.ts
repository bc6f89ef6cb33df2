import type { RunKind } from '../runs/run-kind';

/** A person in photos and scores, by name, or a participant, by id. */
export type ErasureSubject = { person: string } | { participant: string };

/** It runs twice. The first time removes the rows, and the `subject` with them; the second clears the disk. */
export const erasureRun: RunKind<{ subject?: ErasureSubject }, object> = {
  name: 'erasure',
  methodVersion: 1,
  title: ({ subject = {} }) => ('person' in subject ? 'Erase a person' : 'Erase a participant'),
};
