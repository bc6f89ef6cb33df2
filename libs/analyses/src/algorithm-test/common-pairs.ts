import type { AlgorithmScores, PairList, PairMatrix, Pairs, PhotoList } from '@likeness/formats/data';
import { DataError } from '@likeness/stats/errors';
import { LEFT_OUT } from '@likeness/stats/ranking';
import { groupsOf, labelAt, lookUpScores, pairSource, type PairFilter, type PairSource } from '../scores';

export interface Contender {
  pairs: Pairs;
  algorithm: AlgorithmScores;
}

/** One algorithm's scores of the pairs that it has in common with another. */
export interface Entry {
  source: PairSource;
  algorithm: AlgorithmScores;
}

function joinedToList(
  list: PairList,
  own: AlgorithmScores,
  other: Contender,
  filter?: PairFilter,
): [Entry, Entry] {
  const names = Array.from({ length: list.count }, (_, row) => ({
    pair: labelAt(list.pair, row),
    probe: labelAt(list.probe, row),
    target: labelAt(list.target, row),
  }));
  const { found, same, scores } = lookUpScores({ pairs: other.pairs, algorithms: [other.algorithm] }, names);
  const disputed = names.find((_, row) => found[row] && same[row] !== list.same[row]);
  if (disputed) {
    const name = disputed.pair ?? `${disputed.probe}, ${disputed.target}`;
    throw new DataError(
      `${own.name} and ${other.algorithm.name} disagree about whether the pair ${name} is a match.`,
      'Correct the truth in one of the two files.',
    );
  }
  const source = pairSource(list, filter);
  if (source.layout === 'list')
    source.classes = source.classes.map((kind, row) => (found[row] ? kind : LEFT_OUT));
  return [
    { source, algorithm: own },
    { source, algorithm: { ...other.algorithm, values: scores[0], failureCodes: [] } },
  ];
}

function photoKeys(photos?: PhotoList): string[] {
  return photos?.identities.map((identity, i) => JSON.stringify([identity, photos.names?.[i]])) ?? [];
}

/** The matrix without the rows and columns that the other lacks. */
function sharedPart(matrix: PairMatrix, other: PairMatrix, filter?: PairFilter): PairSource {
  const groups = groupsOf(matrix, filter);
  for (const side of ['probe', 'target'] as const) {
    const theirs = new Set(photoKeys(other[`${side}s`]));
    photoKeys(matrix[`${side}s`]).forEach((key, i) => theirs.has(key) || (groups[side][i] = -1));
  }
  return pairSource(matrix, filter, { groups });
}

function hasIdentities(pairs: Pairs): boolean {
  return Boolean(pairs.layout === 'list' ? pairs.probeIdentity : pairs.probes);
}

/** Whether neither has a pair that the other lacks, as far as that shows without joining them. */
export function haveSamePairs({ pairs: a }: Contender, { pairs: b }: Contender): boolean {
  if (a === b) return true;
  if (a.layout === 'list' || b.layout === 'list' || !a.probes) return false;
  return (['probes', 'targets'] as const).every(
    (side) => photoKeys(a[side]).join() === photoKeys(b[side]).join(),
  );
}

/**
 * Both algorithms' scores of the pairs that they share, joined by name. Matrices known only by their masks are
 * joined by position, which is all that names their cells. Null where nothing could join them.
 */
export function commonPairs(first: Contender, second: Contender, filter?: PairFilter): [Entry, Entry] | null {
  const [a, b] = [first.pairs, second.pairs];
  if (b.layout === 'list' && (a.layout === 'matrix' || (hasIdentities(b) && !hasIdentities(a)))) {
    const [ofSecond, ofFirst] = joinedToList(b, second.algorithm, first, filter);
    return [ofFirst, ofSecond];
  }
  if (a.layout === 'list') return joinedToList(a, first.algorithm, second, filter);
  if (b.layout === 'list' || hasIdentities(a) !== hasIdentities(b)) return null;
  if (!hasIdentities(a) && (a.rows !== b.rows || a.columns !== b.columns)) return null;
  return [
    { source: sharedPart(a, b, filter), algorithm: first.algorithm },
    { source: sharedPart(b, a, filter), algorithm: second.algorithm },
  ];
}
