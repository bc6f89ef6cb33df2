import { compareWithPeople } from '@likeness/analyses/comparison';
import type { Ratings } from '@likeness/analyses/trials';
import { seededRandom } from '@likeness/stats/random';
import { cross, range } from 'd3-array';
import { randomNormal } from 'd3-random';

export interface VerdictDesign {
  points: 2 | 5;
  /** Whether the pairs are drawn from 30 people, each of whom is easy or hard in every pair. */
  sharedPeople: boolean;
  /** How far the algorithm's d′ lies above people's mean. */
  advantage: number;
}

export const designs = cross([2, 5] as const, [false, true], (points, sharedPeople) => ({
  points,
  sharedPeople,
}));

const [PARTICIPANTS, PAIRS, IDENTITIES, D_PRIME] = [49, 120, 30, 1.5];
const ratingBounds = { 2: [0], 5: [-1.1, -0.3, 0.3, 1.1] };

/**
 * Every judge's evidence has unit variance: 0.25 common to all, 0.25 common to people or else the algorithm's,
 * and 0.5 of its own. With shared people, half of each common part comes from the identities in the pair.
 */
function simulate({ points, sharedPeople, advantage }: VerdictDesign, run: number): Ratings {
  const random = seededRandom(1, 'verdicts', points, Number(sharedPeople), run);
  const normal = randomNormal.source(random)();
  const same = Uint8Array.from(range(PAIRS), (pair) => pair % 2);
  const probes = Int32Array.from(same, () => Math.floor(random() * IDENTITIES));
  const targets = probes.map((probe, pair) =>
    same[pair] ? probe : (probe + 1 + Math.floor(random() * (IDENTITIES - 1))) % IDENTITIES,
  );
  const [toAll, toPeople, toAlgorithm] = range(3).map(() => {
    const ease = range(IDENTITIES).map(normal);
    return range(PAIRS).map((pair) => {
      if (!sharedPeople) return normal() / 2;
      const ofIdentities = same[pair]
        ? ease[probes[pair]]
        : -(ease[probes[pair]] + ease[targets[pair]]) * Math.SQRT1_2;
      return ((ofIdentities + normal()) * Math.SQRT1_2) / 2;
    });
  });
  const evidence = (pair: number, dPrime: number, common: number[]): number =>
    (same[pair] - 0.5) * dPrime + toAll[pair] + common[pair] + normal() * Math.SQRT1_2;
  const rating = range(PARTICIPANTS).flatMap(() => {
    const [dPrime, bias] = [D_PRIME + 0.25 * normal(), 0.3 * normal()];
    return range(PAIRS).map((pair) => {
      const seen = evidence(pair, dPrime, toPeople) + bias;
      return 1 + ratingBounds[points].filter((bound) => seen > bound).length;
    });
  });
  const names = (count: number): string[] => range(count).map(String);
  const identities = names(IDENTITIES);
  return {
    scale: { sureSame: points, sureDifferent: 1 },
    participants: { names: names(PARTICIPANTS), attributes: {} },
    pairs: {
      names: names(PAIRS),
      same,
      attributes: {},
      ...(sharedPeople && {
        probeIdentity: { names: identities, codes: probes },
        targetIdentity: { names: identities, codes: targets },
      }),
    },
    trials: {
      participant: Int32Array.from(rating, (_, row) => Math.floor(row / PAIRS)),
      pair: Int32Array.from(rating, (_, row) => row % PAIRS),
      rating: Float64Array.from(rating),
      attributes: {},
    },
    algorithms: [
      {
        name: 'simulated',
        direction: 'similarity',
        scores: Float64Array.from(same, (_, pair) => evidence(pair, D_PRIME + advantage, toAlgorithm)),
      },
    ],
  };
}

/** The shares of runs in which the algorithm was called better, and worse. */
export function verdictRates(design: VerdictDesign, runs: number): { better: number; worse: number } {
  const verdicts = range(runs).map(
    (run) =>
      compareWithPeople(simulate(design, run), { bands: false }).conditions[0].overall.algorithms[0].verdict,
  );
  const share = (wanted: string): number => verdicts.filter((verdict) => verdict === wanted).length / runs;
  return { better: share('better'), worse: share('worse') };
}
