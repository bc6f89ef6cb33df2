import { createHash, type Hash } from 'node:crypto';
import type { Labels, PairList, Pairs, PhotoList } from '@likeness/formats/data';
import { hashOf } from '../runs/hash-of';
import { bytesOf } from './columns';
import { textAt } from './labels';

const NAMES_AT_ONCE = 100_000;
// Longer lists count as the same pairs only in the same order.
const MOST_SORTED = 250_000;

function addLabels(hash: Hash, labels: Labels | undefined): void {
  hash.update(`${labels?.names.length};`);
  if (!labels) return;
  for (let start = 0; start < labels.names.length; start += NAMES_AT_ONCE) {
    hash.update(JSON.stringify(labels.names.slice(start, start + NAMES_AT_ONCE)));
  }
  hash.update(bytesOf(labels.codes));
}

function attributesHash(attributes: Record<string, Labels> = {}): string {
  const hash = createHash('sha256');
  for (const name of Object.keys(attributes).sort())
    addLabels(hash.update(JSON.stringify(name)), attributes[name]);
  return hash.digest('hex');
}

function inOrder({ same, pair, probe, target, probeIdentity, targetIdentity }: PairList): string {
  const hash = createHash('sha256').update(same);
  for (const labels of [pair, probe, target, probeIdentity, targetIdentity]) addLabels(hash, labels);
  return hash.digest('hex');
}

function inAnyOrder({ count, same, pair, probe, target }: PairList): string | null {
  const naming = probe && target ? [probe, target] : pair && [pair];
  if (!naming || count > MOST_SORTED) return null;
  const rows = Array.from(same, (isMatch, row) =>
    [isMatch, ...naming.map((names) => textAt(names, row))].join('\t'),
  );
  return hashOf(rows.sort());
}

function photosOf(list: PhotoList | undefined): string[] {
  return list?.identities.map((identity, row) => `${identity}\t${list.names?.[row] ?? ''}`) ?? [];
}

/** The two hashes that ScoreSet describes. */
export function pairHashes(pairs: Pairs, maskHash?: string): { pairsHash: string; coverageHash: string } {
  if (pairs.layout === 'list') {
    const ordered = inOrder(pairs);
    return {
      pairsHash: hashOf([ordered, attributesHash(pairs.attributes)]),
      coverageHash: inAnyOrder(pairs) ?? ordered,
    };
  }
  const sides = [pairs.probes, pairs.targets];
  const ordered = hashOf([pairs.rows, pairs.columns, sides.map(photosOf), maskHash]);
  return {
    pairsHash: hashOf([ordered, sides.map((list) => attributesHash(list?.attributes))]),
    coverageHash: maskHash ? ordered : hashOf(sides.map((list) => photosOf(list).sort())),
  };
}
