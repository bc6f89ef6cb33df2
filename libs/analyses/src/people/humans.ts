import { tQuantile } from '@likeness/stats/distributions';
import { FAR_GRID, RandomReaders, verificationRates, type Correction } from '@likeness/stats/people';
import { deviation, fsum } from 'd3-array';
import { alikeness, answered, meanRatings, splitByParticipant } from '../trials';
import { drawnCurve } from './drawn-curve';
import { observe, type Observer, type Prepared } from './observers';
import { detectionOf, ratingCurve } from './participant';
import type { Humans, Interval } from './result';

/** The three human summaries of some trials, and the participants who count in the mean. */
export function summariseHumans(
  prepared: Prepared,
  rows: Int32Array,
  correction: Correction,
): { humans: Humans; observers: Observer[] } {
  const { ratings } = prepared;
  const responses = answered(ratings, rows);
  const people = splitByParticipant(ratings, responses).map((person) => ({
    name: person.name,
    observer: observe(prepared, person.rows),
    ...detectionOf(ratings, person.rows, correction),
  }));
  const observers = people.flatMap(({ observer }) => observer ?? []);
  const readers = new RandomReaders();
  for (const { units, deletions } of observers) readers.add(units.ids, deletions);
  const mean = readers.result();
  const pooled = ratingCurve(prepared, responses);
  const means = meanRatings(ratings, responses);
  const crowd = drawnCurve(
    Float64Array.from(means, ({ mean }) => alikeness(ratings.scale, mean)),
    Uint8Array.from(means, ({ pair }) => ratings.pairs.same[pair]),
  );
  const meanOf = (measure: 'accuracy' | 'dPrime' | 'criterion'): number | null => {
    const values = people.flatMap((person) => person[measure] ?? []);
    return values.length > 0 ? fsum(values) / values.length : null;
  };
  const humans = {
    participants: people.length,
    participantsInMean: observers.length,
    leftOutOfMean: people.filter(({ observer }) => !observer).map(({ name }) => name),
    trials: responses.length,
    missing: rows.length - responses.length,
    meanAuc: mean?.mean ?? null,
    meanAucInterval: mean?.test ? withinRates(mean.test.interval) : null,
    pooledAuc: pooled.auc,
    crowdAuc: crowd.auc,
    meanAccuracy: meanOf('accuracy'),
    meanDPrime: meanOf('dPrime'),
    meanCriterion: meanOf('criterion'),
    ...averageCurves(observers),
    pooledCurve: pooled.curve,
    crowdCurve: crowd.curve,
  };
  return { humans, observers };
}

function withinRates([low, high]: Interval): Interval {
  return [Math.max(0, low), Math.min(1, high)];
}

function averageCurves(observers: Observer[]): Pick<Humans, 'meanCurve' | 'meanBand'> {
  const curves = observers.map(({ ranking, same }) => verificationRates(ranking, same) as Float64Array);
  const count = curves.length;
  if (count === 0) return { meanCurve: [], meanBand: [] };
  const points = FAR_GRID.map((far, step) => ({
    far,
    verificationRate: fsum(curves, (rates) => rates[step]) / count,
  }));
  const meanCurve = [{ far: 0, verificationRate: 0 }, ...points];
  if (count === 1) return { meanCurve, meanBand: [] };
  const reach = tQuantile(0.975, count - 1) / Math.sqrt(count);
  const meanBand = points.map(({ far, verificationRate }, step) => {
    const margin = reach * (deviation(curves, (rates) => rates[step]) as number);
    const [low, high] = withinRates([verificationRate - margin, verificationRate + margin]);
    return { far, low, high };
  });
  return { meanCurve, meanBand };
}
