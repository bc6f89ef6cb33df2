import { readFile } from 'node:fs/promises';
import { deserialize } from 'node:v8';
import type { AlgorithmScores, Pairs, ScoreTable } from '@likeness/formats/data';
import type { Store } from '../open';
import type { NamedScoreSet } from './find-score-sets';
import { pairsInRows, scoresInRows } from './score-rows';

async function pairsOf(store: Store, set: NamedScoreSet): Promise<Pairs> {
  if (!set.pairsFileId) return pairsInRows(store, set.id);
  const pairs: Pairs = deserialize(await readFile(await store.files.localPath(set.pairsFileId)));
  if (pairs.layout === 'list' || !set.maskFileId) return pairs;
  const path = await store.files.localPath(set.maskFileId);
  return { ...pairs, mask: { path, byteOffset: set.maskOffset, length: set.size, type: 'uint8' } };
}

async function scoresOf(store: Store, set: NamedScoreSet): Promise<AlgorithmScores> {
  const { label: name, direction, scoresFileId, precision } = set;
  const values = scoresFileId
    ? {
        path: await store.files.localPath(scoresFileId),
        byteOffset: set.scoresOffset,
        length: set.size,
        type: precision,
      }
    : (precision === 'float32' ? Float32Array : Float64Array).from(await scoresInRows(store, set.id));
  return { name, direction, values, failureCodes: set.failureCodes.map(Number) };
}

/** A table of one algorithm, named by the set's label. Scores in files stay on disk. */
export async function loadScoreTable(store: Store, set: NamedScoreSet): Promise<ScoreTable> {
  return (await loadScoreTables(store, [set]))[0];
}

/** As few tables as can be: sets with the very same pairs share one. Algorithms are named by their sets' labels. */
export async function loadScoreTables(store: Store, sets: NamedScoreSet[]): Promise<ScoreTable[]> {
  const tables = new Map<string, ScoreTable>();
  for (const set of sets) {
    const table = tables.get(set.pairsHash) ?? { pairs: await pairsOf(store, set), algorithms: [] };
    table.algorithms.push(await scoresOf(store, set));
    tables.set(set.pairsHash, table);
  }
  return [...tables.values()];
}
