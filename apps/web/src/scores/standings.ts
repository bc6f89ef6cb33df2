import { counted } from '@likeness/figures/numbers';
import { graphql } from '../api';
import type { StandingFragment } from '../generated/graphql';

graphql(`
  fragment Standing on ScoreSet {
    id
    label
    coverageHash
    rocAnalysis(filter: $filter) {
      run {
        ...RunState
      }
      result {
        matches
        nonMatches
        failed
        auc
        aucInterval
        eer
        atFar {
          far
          verificationRate
          interval
          resolvable
        }
        points {
          far
          verificationRate
        }
      }
    }
  }
`);

export type Standing = NonNullable<StandingFragment['rocAnalysis']['result']> & { id: string; name: string };

/** The sets whose ROCs are ready, in groups that were scored on the same pairs: the largest group and best AUC first. */
export function leaguesOf(sets: readonly StandingFragment[]): Standing[][] {
  const standings = sets.flatMap(({ id, label, coverageHash, rocAnalysis: { result } }) =>
    result ? { ...result, id, name: label, coverageHash } : [],
  );
  // A filter may keep other pairs of two sets whose attributes differ.
  const leagues = Map.groupBy(standings, (set) => `${set.coverageHash} ${set.matches} ${set.nonMatches}`);
  return [...leagues.values()]
    .map((league) => league.sort((a, b) => b.auc - a.auc))
    .sort((a, b) => b.length - a.length);
}

export function pairsOf([{ matches, nonMatches }]: Standing[]): string {
  return `${counted(matches, 'match pair')} and ${counted(nonMatches, 'non-match pair')}`;
}

/** Rates below a thousandth crowd against a linear axis. */
export function axisFor([{ nonMatches }]: Standing[]): 'log' | 'linear' {
  return nonMatches >= 1000 ? 'log' : 'linear';
}
