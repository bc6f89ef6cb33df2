import type { Ranking } from './ranking';

/** The one or two units behind each of a participant's trials, numbered from 0 for that participant. */
export interface LocalUnits {
  first: Int32Array;
  /** -1 where there is only one. */
  second: Int32Array;
  /** Each local unit's number in the whole study. */
  ids: number[];
}

export interface AucDeletions {
  auc: number;
  /** For each local unit, the AUC without its trials minus `auc`; 0 where one class would be left. */
  changes: Float64Array;
}

export function localUnits(first: Int32Array, second: Int32Array): LocalUnits {
  const numbers = new Map<number, number>();
  const number = (id: number): number => {
    if (!numbers.has(id)) numbers.set(id, numbers.size);
    return numbers.get(id) as number;
  };
  return {
    first: first.map(number),
    second: second.map((id, trial) => (id === first[trial] ? -1 : number(id))),
    ids: [...numbers.keys()],
  };
}

/**
 * The AUC and its whole jackknife in one pass. Deleting a unit loses every rightly ordered comparison
 * that one of its trials is in; those between two of its own trials would be counted twice.
 */
export function aucDeletions(ranking: Ranking, same: Uint8Array, units: LocalUnits): AucDeletions {
  const { order, blockEnds } = ranking;
  const { first, second } = units;
  let matches = 0;
  for (let trial = 0; trial < same.length; trial++) matches += same[trial];
  const nonMatches = same.length - matches;
  // Slot 0 absorbs the absent second units.
  const lost = new Float64Array(units.ids.length + 1);
  const ownMatches = new Int32Array(lost.length);
  const ownNonMatches = new Int32Array(lost.length);
  const ownBelow = new Float64Array(lost.length);
  let [right, matchesBelow, nonMatchesBelow, start] = [0, 0, 0, 0];

  for (const end of blockEnds) {
    let tiedNonMatches = 0;
    for (let place = start; place < end; place++) {
      const trial = order[place];
      if (same[trial]) continue;
      tiedNonMatches++;
      ownBelow[first[trial] + 1] += 0.5;
      ownBelow[second[trial] + 1] += 0.5;
    }
    const tiedMatches = end - start - tiedNonMatches;
    const beaten = nonMatchesBelow + tiedNonMatches / 2;
    const beatenBy = matches - matchesBelow - tiedMatches / 2;
    for (let place = start; place < end; place++) {
      const trial = order[place];
      const a = first[trial] + 1;
      const b = second[trial] + 1;
      const counts = same[trial] ? ownMatches : ownNonMatches;
      counts[a]++;
      counts[b]++;
      lost[a] += same[trial] ? beaten - ownBelow[a] : beatenBy;
      lost[b] += same[trial] ? beaten - ownBelow[b] : beatenBy;
    }
    for (let place = start; place < end; place++) {
      const trial = order[place];
      if (same[trial]) continue;
      ownBelow[first[trial] + 1] += 0.5;
      ownBelow[second[trial] + 1] += 0.5;
    }
    right += tiedMatches * beaten;
    matchesBelow += tiedMatches;
    nonMatchesBelow += tiedNonMatches;
    start = end;
  }

  const auc = right / (matches * nonMatches);
  const changes = lost.subarray(1);
  for (let slot = 1; slot < lost.length; slot++) {
    const comparisons = (matches - ownMatches[slot]) * (nonMatches - ownNonMatches[slot]);
    changes[slot - 1] = comparisons === 0 ? 0 : (right - lost[slot]) / comparisons - auc;
  }
  return { auc, changes };
}
