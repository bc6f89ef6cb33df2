import type { Correction } from '@likeness/stats/people';
import { ascending, median, sum } from 'd3-array';
import { summariseHumans, type Prepared } from '../people';
import { answered, type TrialGroup } from '../trials';
import { holdContest, type Contestant } from './contest';
import { ownCurve } from './own-curve';
import type { AlgorithmComparison, ComparisonPanel } from './result';
import { headline, verdictSentence } from './sentences';
import { rule } from './verdicts';

interface PanelSettings {
  correction: Correction;
  /** Null leaves out the algorithms' bands. */
  seed: number | null;
}

export function comparePanel(
  prepared: Prepared,
  contestants: Contestant[],
  { name, rows }: TrialGroup<string | null>,
  { correction, seed }: PanelSettings,
): ComparisonPanel {
  const { pairs, trials } = prepared.ratings;
  const { humans, observers } = summariseHumans(prepared, rows, correction);
  const rated = Int32Array.from(new Set(answered(prepared.ratings, rows).map((row) => trials.pair[row])));
  rated.sort((a, b) => ascending(pairs.names[a], pairs.names[b]));
  const distinctPairs = observers.map((observer) => [...new Set(observer.pairs)]);
  const medianPairs = (unscored?: Uint8Array): number =>
    median(distinctPairs, (own) => own.length - (unscored ? sum(own, (pair) => unscored[pair]) : 0)) ?? 0;

  const entries = contestants.map((contestant) => ({
    ...holdContest(prepared, observers, contestant),
    chosePairs: contestant.chosePairs ?? false,
    medianPairs: medianPairs(contestant.unscored),
  }));
  const algorithms = rule(entries).map((ruling, index): AlgorithmComparison => {
    const { meanAuc, meanAucOnScale, onScale, leads } = entries[index];
    const test = ruling.verdict === null ? null : onScale?.test;
    const figures = {
      name: contestants[index].name,
      ...ownCurve(prepared, rated, contestants[index], seed),
      meanAuc,
      meanAucOnScale,
      difference: onScale?.mean ?? null,
      standardError: test?.standardError ?? null,
      df: test?.df ?? null,
      interval: test?.interval ?? null,
      ...ruling,
      leads,
    };
    return { ...figures, sentence: verdictSentence(figures) };
  });

  const units = new Set(observers.flatMap((observer) => observer.units.ids));
  const matches = sum(rated, (pair) => pairs.same[pair]);
  return {
    group: name,
    pairs: rated.length,
    matches,
    nonMatches: rated.length - matches,
    unit: rated.some((pair) => prepared.units[0][pair] < prepared.identities) ? 'identity' : 'pair',
    units: units.size,
    medianPairsPerParticipant: medianPairs(),
    humans,
    algorithms,
    headline: headline(humans, algorithms),
  };
}
