import type { Labels, Pairs } from '@likeness/formats/data';
import type { Store } from '../open';
import { findScoreSets, loadScoreTables } from '../scores';
import { textAt } from '../scores/labels';

export interface Mention {
  /** Null where scores name people and not photos. */
  name: string | null;
  identity: string | null;
}

function* mentionsIn(
  photos: Labels | undefined,
  identities: Labels | undefined,
  count: number,
): Iterable<Mention> {
  const seen = new Set<number>();
  const people = (identities?.names.length ?? 0) + 1;
  for (let row = 0; row < count; row++) {
    const key = (photos?.codes[row] ?? -1) * people + (identities?.codes[row] ?? -1);
    if (seen.has(key)) continue;
    seen.add(key);
    yield { name: textAt(photos, row), identity: textAt(identities, row) };
  }
}

function mentionsOf(pairs: Pairs): Mention[] {
  if (pairs.layout === 'list') {
    return [
      ...mentionsIn(pairs.probe, pairs.probeIdentity, pairs.count),
      ...mentionsIn(pairs.target, pairs.targetIdentity, pairs.count),
    ];
  }
  return [pairs.probes, pairs.targets].flatMap(
    (list) => list?.identities.map((identity, row) => ({ name: list.names?.[row] ?? null, identity })) ?? [],
  );
}

/** Each photo and person that the project's scores and pairs name, once. */
export async function namesInScores(store: Store, projectId: string): Promise<Mention[]> {
  const tables = await loadScoreTables(store, await findScoreSets(store.db, projectId));
  const inPairs = await store.db.$queryRaw<Mention[]>`
    SELECT DISTINCT side.name, side.identity FROM "Pair" JOIN "PairSet" ON "PairSet".id = "pairSetId",
      LATERAL (VALUES (probe, "probeIdentity"), (target, "targetIdentity")) AS side(name, identity)
    WHERE "projectId" = ${projectId}`;
  const all = [...tables.flatMap(({ pairs }) => mentionsOf(pairs)), ...inPairs];
  const withPerson = new Set(all.flatMap(({ name, identity }) => (identity ? [name] : [])));
  const known = all.filter(({ name, identity }) => identity || (name && !withPerson.has(name)));
  return [...new Map(known.map((each) => [JSON.stringify([each.name, each.identity]), each])).values()];
}
