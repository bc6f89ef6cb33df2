import { createHash } from 'node:crypto';
import { serialize } from 'node:v8';
import type { Direction, ScoreTable } from '@likeness/formats/data';
import type { ScorePrecision } from '../database';
import { saveFile, sha256Of } from '../files';
import type { Store } from '../open';
import { hashOf } from '../runs/hash-of';
import { byteChunks, inMemory, typeOf, type Column } from './columns';
import { pairHashes } from './pair-hashes';
import { insertScoreRows } from './score-rows';

// Past these, rows take seconds to write and files take milliseconds.
const MOST_PAIRS_AS_ROWS = 20_000;
const MOST_SCORES_AS_ROWS = 60_000;

export interface PendingScoreSet {
  id: string;
  savedAs: string;
  dataHash: string;
  direction: Direction | null;
  failureCodes: string[];
}

interface Saving {
  /** What the sets are called: usually their file's name. */
  name: string;
  /** Stored files that the table may point into. Those are used where they lie. */
  stored?: { fileId: string; path: string }[];
  onProgress?: (fraction: number) => void;
}

/** Saves a set for each algorithm. They stay invisible until `attachScoreSets`. Not for use inside a transaction. */
export async function savePendingScoreSets(
  store: Store,
  projectId: string,
  { pairs, algorithms, warnings = [] }: ScoreTable,
  { name, stored = [], onProgress }: Saving,
): Promise<PendingScoreSet[]> {
  async function saveColumn(column: Column): Promise<{ id: string; offset: number; hash: string }> {
    const place = 'path' in column && stored.find(({ path }) => path === column.path);
    const id = place ? place.fileId : (await saveFile(store, projectId, byteChunks(column))).id;
    return { id, offset: place ? column.byteOffset : 0, hash: sha256Of(id) };
  }

  const size = pairs.layout === 'list' ? pairs.count : pairs.rows * pairs.columns;
  const asRows =
    pairs.layout === 'list' && size <= MOST_PAIRS_AS_ROWS && size * algorithms.length <= MOST_SCORES_AS_ROWS;
  const mask = pairs.layout === 'matrix' && pairs.mask ? await saveColumn(pairs.mask) : undefined;
  const hashes = pairHashes(pairs, mask?.hash);
  const pairsFile = asRows
    ? null
    : await saveFile(store, projectId, serialize({ ...pairs, mask: undefined }));

  const pending: PendingScoreSet[] = [];
  for (const { name: savedAs, direction, values, failureCodes } of algorithms) {
    const file = asRows ? null : await saveColumn(values);
    const dataHash = hashOf([hashes.pairsHash, file?.hash ?? (await columnHash(values))]);
    const described = { savedAs, dataHash, direction, failureCodes: failureCodes.map(String) };
    const { id } = await store.db.scoreSet.create({
      data: {
        ...hashes,
        ...described,
        name,
        size,
        warnings,
        layout: pairs.layout,
        hasPhotoLists: pairs.layout === 'matrix' && Boolean(pairs.probes),
        precision: typeOf(values) as ScorePrecision,
        pairsFileId: pairsFile?.id,
        scoresFileId: file?.id,
        scoresOffset: file?.offset,
        maskFileId: mask?.id,
        maskOffset: mask?.offset,
      },
    });
    if (asRows) await insertScoreRows(store, id, pairs, await inMemory(values));
    pending.push({ id, ...described });
    onProgress?.(pending.length / algorithms.length);
  }
  return pending;
}

async function columnHash(column: Column): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of byteChunks(column)) hash.update(chunk);
  return hash.digest('hex');
}
