import type { ScoreTable, TrialTable } from '@likeness/formats/data';
import { labelAt, lookUpScores, type FoundScores, type PairName } from '../scores';
import { numberKeys } from './columns';
import type { ProblemKind } from './problems';

export interface JoinOptions {
  /** A pair that no algorithm scored still counts for people, if the trials give its truth. */
  keepUnscored?: boolean;
  /** For storing trials until their scores come, never for analysing them: a pair with no truth is kept as a non-match. */
  keepWithoutTruth?: boolean;
}

/** The pairs that trials name, and what is known of each. */
export interface MatchedPairs {
  /** For each trial, the number of its pair, or -1. */
  pairOf: Int32Array;
  /** For each pair number. */
  same: Uint8Array;
  /** For each table of scores. */
  found: FoundScores[];
  problemAt: (row: number) => ProblemKind | null;
}

// What has been claimed of a pair, as bits.
const [NON_MATCH, MATCH] = [1, 2];

/** Experiment software logs "images/a.jpg" for the scores' "a.jpg". Dropping only what all share keeps names apart. */
function lookUpInAnyFolder(scores: ScoreTable, names: PairName[]): FoundScores {
  const photos = names.flatMap(({ probe, target }) => [probe ?? '', target ?? '']);
  const folder = /^[^/\\]*[/\\]/.exec(photos[0] ?? '')?.[0];
  const photosAreKnown = (): boolean =>
    lookUpScores(
      scores,
      names.map(({ probe, target }) => ({ probe, target })),
    ).found.includes(1);
  if (!folder || !photos.every((photo) => photo.startsWith(folder)) || photosAreKnown())
    return lookUpScores(scores, names);
  const inside = (photo: PairName['probe']): PairName['probe'] => photo?.slice(folder.length);
  return lookUpInAnyFolder(
    scores,
    names.map(({ pair, probe, target }) => ({ pair, probe: inside(probe), target: inside(target) })),
  );
}

/** The codes of the pair names that come with different photos, as where each participant's pairs count from 1. */
function reusedNames({ pair, probe, target }: TrialTable): Set<number> {
  const reused = new Set<number>();
  if (!pair || !probe || !target) return reused;
  const firstRows = new Int32Array(pair.names.length).fill(-1);
  pair.codes.forEach((code, row) => {
    if (code < 0 || probe.codes[row] < 0 || target.codes[row] < 0) return;
    if (firstRows[code] < 0) firstRows[code] = row;
    const first = firstRows[code];
    const isSame = probe.codes[row] === probe.codes[first] && target.codes[row] === target.codes[first];
    if (isSame) return;
    const isSwapped =
      labelAt(probe, row) === labelAt(target, first) && labelAt(target, row) === labelAt(probe, first);
    if (!isSwapped) reused.add(code);
  });
  return reused;
}

export function matchPairs(table: TrialTable, tables: ScoreTable[], options: JoinOptions): MatchedPairs {
  const { pair, probe, target } = table;
  const namedInScores = tables.every(({ pairs }) => pairs.layout === 'list' && pairs.pair !== undefined);
  const reused = reusedNames(table);
  const { codes, firsts } = numberKeys(table.count, (row) => {
    const [own, first, second] = [pair?.codes[row] ?? -1, probe?.codes[row] ?? -1, target?.codes[row] ?? -1];
    const hasPhotos = first >= 0 && second >= 0;
    if (own >= 0 && (!hasPhotos || (namedInScores && !reused.has(own)))) return -1 - own;
    return hasPhotos ? first * (target?.names.length ?? 0) + second : null;
  });
  const names = firsts.map((row) => ({
    pair: labelAt(pair, row),
    probe: labelAt(probe, row),
    target: labelAt(target, row),
  }));
  const found = tables.map((scores) => lookUpInAnyFolder(scores, names));
  const ofScores = Uint8Array.from(names, (_, name) =>
    found.reduce((claims, each) => claims | (each.found[name] << each.same[name]), 0),
  );
  // Two names can lead to one scored pair, as when its photos were shown both ways round.
  const scored = numberKeys(names.length, (name) =>
    ofScores[name] ? found.map(({ indices }) => indices[name]).join() : name,
  );
  const pairOf = codes.map((code) => (code < 0 ? -1 : scored.firsts[scored.codes[code]]));

  const claimAt = (row: number): number => [NON_MATCH, MATCH][table.same?.[row] ?? -1] ?? 0;
  const ofTrials = new Uint8Array(names.length);
  pairOf.forEach((code, row) => {
    if (code >= 0) ofTrials[code] |= claimAt(row);
  });
  return {
    pairOf,
    same: ofScores.map((claims, name) => Number((claims || ofTrials[name]) === MATCH)),
    found,
    problemAt: (row) => {
      const [scores, trials] = [ofScores[pairOf[row]], ofTrials[pairOf[row]]];
      if (!scores && tables.length > 0 && !(trials && options.keepUnscored)) return 'unknown pair';
      if (!scores && !trials) return options.keepWithoutTruth ? null : 'no truth';
      return (scores ? scores | claimAt(row) : trials) === (MATCH | NON_MATCH) ? 'truth conflict' : null;
    },
  };
}
