import type { AlgorithmScores, Pairs } from '@likeness/formats/data';
import { DataError } from '@likeness/stats/errors';
import { MATCH, NON_MATCH } from '@likeness/stats/ranking';
import { requireDirection } from '../roc';
import { forEachRun, pairSource, type OnProgress, type PairFilter } from '../scores';
import type { IdentificationResult, RankPoint } from './types';

const EVERY_RANK_UP_TO = 100;

function cumulative(probesByRank: Uint32Array, gallerySize: number, probes: number): RankPoint[] {
  const ranks: RankPoint[] = [];
  for (let rank = 1, hits = 0, next = 1; rank <= gallerySize; rank++) {
    hits += probesByRank[rank];
    if (rank !== next && rank !== gallerySize) continue;
    ranks.push({ rank, hits, hitRate: hits / probes });
    next = rank < EVERY_RANK_UP_TO ? rank + 1 : Math.ceil(rank * 1.02);
  }
  return ranks;
}

/** Rank-k hit rates (the CMC) of a matrix. A tie counts against the probe. */
export async function analyseIdentification(
  pairs: Pairs,
  algorithm: AlgorithmScores,
  { filter, onProgress }: { filter?: PairFilter; onProgress?: OnProgress } = {},
): Promise<IdentificationResult> {
  if (pairs.layout !== 'matrix') {
    throw new DataError(
      `${algorithm.name} lists pairs, and ranks need each probe compared with a whole gallery.`,
      'Give the scores as a matrix.',
    );
  }
  await requireDirection(pairs, algorithm);
  const source = pairSource(pairs, filter);
  const candidateOf =
    source.identities?.target ?? Int32Array.from({ length: pairs.columns }, (_, column) => column);
  const candidates = source.identities?.names.length ?? pairs.columns;
  const inGallery = new Uint8Array(candidates);
  const lastBeat = new Int32Array(candidates).fill(-1);
  const probesByRank = new Uint32Array(candidates + 2);
  let [probes, probesWithoutMatch] = [0, 0];
  forEachRun(
    source,
    algorithm,
    ({ length, scores, classes, probe }) => {
      let best = NaN;
      for (let i = classes.indexOf(MATCH); i >= 0; i = classes.indexOf(MATCH, i + 1)) {
        if (!(best >= scores[i])) best = scores[i];
        inGallery[candidateOf[i]] = 1;
        lastBeat[candidateOf[i]] = probe;
      }
      let rank = 1;
      for (let i = 0; i < length; i++) {
        if (classes[i] !== NON_MATCH) continue;
        const candidate = candidateOf[i];
        inGallery[candidate] = 1;
        if (!(scores[i] >= best) || lastBeat[candidate] === probe) continue;
        lastBeat[candidate] = probe;
        rank++;
      }
      if (!Number.isNaN(best)) {
        probesByRank[rank]++;
        probes++;
      } else if (classes.includes(NON_MATCH)) probesWithoutMatch++;
    },
    onProgress,
  );
  if (probes === 0) {
    throw new DataError(
      `No probe of ${algorithm.name} has a match among the targets.`,
      'Check the identities.',
    );
  }
  const gallerySize = inGallery.reduce((sum, present) => sum + present, 0);
  return {
    name: algorithm.name,
    candidates: source.identities ? 'people' : 'targets',
    gallerySize,
    probes,
    probesWithoutMatch,
    ranks: cumulative(probesByRank, gallerySize, probes),
  };
}
