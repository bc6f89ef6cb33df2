import { posix } from 'node:path';
import type { Pairs } from '@likeness/formats/data';
import type { Transaction } from '../database';
import type { Store } from '../open';
import { nameFinder, namesInScores, type Mention, type NamedPhoto } from '../photos';
import type { ErasureSubject } from '../run-kinds';
import {
  countErased,
  findScoreSets,
  loadScoreTables,
  namedPairs,
  type Erased,
  type NamedPair,
} from '../scores';
import { NOTHING, type Holdings } from './holdings';
import { recognise } from './recognise';
import { Wording } from './wording';

const MOST_NAMESAKES = 5;

/** Not for use inside a transaction. */
export function findHoldings(store: Store, projectId: string, subject: ErasureSubject): Promise<Holdings> {
  return 'person' in subject
    ? ofPerson(store, projectId, subject.person)
    : ofParticipant(store.db, projectId, subject.participant);
}

/** The log holds what a row was called before each renaming. */
async function formerNames(db: Transaction, projectId: string, ids: string[]): Promise<string[]> {
  const entries = await db.activity.findMany({ where: { projectId, subjectId: { in: ids } } });
  return entries.flatMap(({ subject }) => subject ?? []);
}

async function ofParticipant(db: Transaction, projectId: string, id: string): Promise<Holdings> {
  const where = { id, experiment: { projectId } };
  const participant = await db.participant.findUnique({ where, include: { sitting: true } });
  if (!participant) return NOTHING;
  const { name, sitting, experimentId } = participant;
  const names = [
    ...new Set([name, sitting?.externalId ?? name, ...(await formerNames(db, projectId, [id]))]),
  ];
  return {
    ...NOTHING,
    names,
    wording: new Wording(names),
    participantIds: [id],
    experimentIds: [experimentId as string],
  };
}

const folded = (name: string): string => name.normalize().toLowerCase().replaceAll('_', ' ');

async function ofPerson(store: Store, projectId: string, name: string): Promise<Holdings> {
  const { db } = store;
  const people = await db.identity.findMany({ where: { projectId } });
  const alike = people.filter((person) => folded(person.name) === folded(name));
  const own = alike.length > 1 ? alike.filter((person) => person.name === name) : alike;
  const identityIds = own.map(({ id }) => id);
  const others = new Set(people.filter((person) => !own.includes(person)).map((person) => person.name));
  const known = [own[0]?.name ?? name, ...(await formerNames(db, projectId, identityIds))];
  const spellings = new Set(known.filter((each) => !others.has(each)).map(folded));
  const isName = (identity?: string | null): boolean =>
    !!identity && !others.has(identity) && spellings.has(folded(identity));

  const rows = await db.photo.findMany({
    where: { projectId },
    select: { id: true, name: true, fileId: true, identity: { select: { name: true } } },
  });
  const photos = rows.map((row) => ({ ...row, identity: row.identity?.name ?? null }));
  const mentions = await namesInScores(store, projectId);
  const theirPhotos = photosOf(isName, photos, mentions);

  const sets = await findScoreSets(db, projectId);
  const tables = await loadScoreTables(store, sets);
  const listed = await db.pair.findMany({ where: { pairSet: { projectId } }, omit: { attributes: true } });
  function* pairs(): Iterable<NamedPair> {
    yield* listed;
    for (const table of tables) if (table.pairs.layout === 'list') yield* namedPairs(table.pairs);
  }
  const photoIds = new Set(theirPhotos.map(({ id }) => id));
  const erased = recognise({ isName, photos, photoIds, mentions, pairs: pairs() });

  const counts = new Map(
    tables.flatMap(({ pairs, algorithms }) => {
      const count = countErased(pairs, erased);
      return algorithms.map(({ name: label }) => [label, count]);
    }),
  );
  const theirPairs = listed.filter(erased.isPair);
  const pairSetIds = [...new Set(theirPairs.map(({ pairSetId }) => pairSetId))];
  const experiments = await db.experiment.findMany({ where: { pairSetId: { in: pairSetIds } } });
  const names = [
    ...new Set([...known, ...mentions.map(({ identity }) => identity)].filter(isName)),
  ] as string[];
  // Only those that are nobody else's, as 01.jpg may be.
  const photoNames = [...theirPhotos, ...mentions]
    .flatMap((photo) => (photo.name === null ? [] : [photo.name, posix.basename(photo.name)]))
    .filter((each) => erased.isPhoto(each, null));
  const nameless = tables.flatMap(({ pairs, algorithms }) => (namesPeople(pairs) ? [] : algorithms));
  return {
    ...NOTHING,
    names,
    wording: new Wording([...names, ...photoNames]),
    identityIds,
    photos: theirPhotos,
    pairIds: theirPairs.map(({ id }) => id),
    pairSetIds,
    experimentIds: experiments.map(({ id }) => id),
    scoreSets: sets
      .map((set) => ({ ...set, erasedCount: counts.get(set.label) ?? 0 }))
      .filter(({ erasedCount }) => erasedCount > 0),
    erased,
    doubts: [
      ...nameless.flatMap(({ name: label }) =>
        counts.get(label) ? [] : `The scores of ${label} do not say who is in each pair.`,
      ),
      ...namesakes(erased, names, mentions),
      ...possibleAliases(erased, photos, mentions).map(
        (alias) => `Scores give photos named like theirs to "${alias}".`,
      ),
    ],
  };
}

/** Those filed under them, those filed under nobody that scores give to them, and every copy of either. */
function photosOf(
  isName: (identity: string | null) => boolean,
  photos: NamedPhoto[],
  mentions: Mention[],
): NamedPhoto[] {
  const find = nameFinder(photos);
  const scored = new Set(
    mentions.map(({ name, identity }) => name && isName(identity) && find(name, identity)),
  );
  const own = new Set(
    photos.filter((photo) => (photo.identity === null ? scored.has(photo) : isName(photo.identity))),
  );
  const files = new Set([...own].map(({ fileId }) => fileId));
  return photos.filter((photo) => own.has(photo) || (photo.fileId !== null && files.has(photo.fileId)));
}

function namesPeople(pairs: Pairs): boolean {
  return Boolean(pairs.layout === 'list' ? pairs.probeIdentity : pairs.probes);
}

/** Names that hold theirs, but not so plainly that scores may be destroyed on the strength of it. */
function namesakes({ isPhoto }: Erased, names: string[], mentions: Mention[]): string[] {
  const wording = new Wording(names);
  const kept = mentions.filter(
    ({ name, identity }) => wording.isIn(identity ?? name) && !isPhoto(name, identity),
  );
  return [...new Set(kept.map(({ name, identity }) => identity ?? name))]
    .slice(0, MOST_NAMESAKES)
    .map((name) => `Scores or pairs of "${name}" hold their name, and may be someone else's.`);
}

/** Identities that only scores know, such as a subject number, which may be this person under another name. */
function possibleAliases({ isPhoto }: Erased, photos: NamedPhoto[], mentions: Mention[]): string[] {
  const pictured = new Set(photos.map(({ identity }) => identity));
  const suspects = mentions.filter(
    ({ name, identity }) => !pictured.has(identity) && !isPhoto(null, identity) && isPhoto(name, null),
  );
  return [...new Set(suspects.flatMap(({ identity }) => identity ?? []))];
}
