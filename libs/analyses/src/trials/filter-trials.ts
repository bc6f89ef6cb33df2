import { DataError } from '@likeness/stats/errors';
import { attributesOf, requireAttribute } from './attributes';
import { NOT_GIVEN } from './groups';
import type { Ratings } from './ratings';

/** Keeps the trials in which an attribute has one of some values, in any letter case. */
export interface TrialFilter {
  attribute: string;
  values: string[];
}

export function keepTrials(ratings: Ratings, keep: (row: number) => boolean): Ratings {
  const { attributes, ...columns } = ratings.trials;
  const flags = new Uint8Array(columns.pair.length).map((_, row) => Number(keep(row)));
  const kept = (_: number, row: number): boolean => flags[row] === 1;
  const trials = {
    participant: columns.participant.filter(kept),
    pair: columns.pair.filter(kept),
    rating: columns.rating.filter(kept),
    trial: columns.trial?.filter(kept),
    rtMs: columns.rtMs?.filter(kept),
    exposureMs: columns.exposureMs?.filter(kept),
    attributes: Object.fromEntries(
      Object.entries(attributes).map(([name, labels]) => [
        name,
        { ...labels, codes: labels.codes.filter(kept) },
      ]),
    ),
  };
  return { ...ratings, trials };
}

export function filterTrials(ratings: Ratings, filters: TrialFilter[]): Ratings {
  if (filters.length === 0) return ratings;
  const attributes = attributesOf(ratings);
  const tests = filters.map(({ attribute, values }) => {
    const { valueAt } = requireAttribute(attributes, attribute);
    const wanted = new Set(values.map((value) => value.toLowerCase()));
    return (row: number) => wanted.has((valueAt(row) ?? NOT_GIVEN).toLowerCase());
  });
  const filtered = keepTrials(ratings, (row) => tests.every((passes) => passes(row)));
  if (filtered.trials.pair.length > 0) return filtered;
  throw new DataError('No trial passes the filter.', 'Remove a filter, or choose more of its values.');
}
