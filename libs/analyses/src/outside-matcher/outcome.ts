import type { ScoreTable } from '@likeness/formats/data';
import { DataError } from '@likeness/stats/errors';
import { groups, mean } from 'd3-array';
import { lookUpScores, signOf } from '../scores';
import { cohortSentence, hitRateOver, isHit, studyRoc } from '../study-design';
import { counted, listed, percent } from '../wording';
import { numbered, type OutsidePlan, pairsToScore, type PlannedImage } from './plan';
import type { OutsideMatcherResult, ProbeKind, ProbeResult } from './result';

interface ScoredProbe extends PlannedImage {
  similarities: Float64Array;
  own: number;
  hit: boolean;
}

interface OutsideOutcome {
  result: OutsideMatcherResult;
  /** The second round: for each person with two or more missed photos, the average of only those. */
  secondRound: PlannedImage[];
}

const phrases: Record<ProbeKind, string> = {
  photos: 'photos',
  averages: 'their averages',
  'missed-averages': 'averages made only of photos that it had missed',
};

/** Null where the tables hold none of the pairs. */
function scoreProbes(plan: OutsidePlan, probes: PlannedImage[], tables: ScoreTable[]): ScoredProbe[] | null {
  const pairs = pairsToScore(plan, probes);
  const similarities = new Float64Array(pairs.length);
  const missing = new Set(pairs.keys());
  // One matcher made all the tables, so what one says of its direction holds for any that is silent.
  const stated = tables.map(({ algorithms }) => algorithms[0]).find(({ direction }) => direction !== null);
  for (const table of tables) {
    const { found, scores } = lookUpScores(table, pairs);
    const [own] = table.algorithms;
    const sign = signOf(own.direction === null ? (stated ?? own) : own);
    for (const i of missing) {
      if (!found[i]) continue;
      similarities[i] = sign * scores[0][i];
      missing.delete(i);
    }
  }
  if (missing.size === pairs.length) return null;
  if (missing.size > 0) {
    const [first] = missing;
    throw new DataError(
      `The scores lack ${missing.size} of ${pairs.length} pairs, such as ${pairs[first].probe} with ${pairs[first].target}.`,
      'Return every listed pair, with an empty score where the matcher failed, and keep the photos and seed of the export.',
    );
  }
  const size = plan.gallery.length;
  return probes.map((probe, i) => {
    const row = similarities.subarray(i * size, (i + 1) * size);
    const own = plan.gallery.findIndex(({ identity }) => identity === probe.identity);
    return { ...probe, similarities: row, own, hit: isHit(row, own) };
  });
}

function summarise(kind: ProbeKind, probes: ScoredProbe[]): ProbeResult {
  const rates = groups(probes, ({ identity }) => identity).map(
    ([, own]) => mean(own, ({ hit }) => Number(hit)) ?? 0,
  );
  const matches = probes.map(({ similarities, own }) => similarities[own]);
  const nonMatches = probes.flatMap(({ similarities, own }) => [...similarities].toSpliced(own, 1));
  return {
    kind,
    probes: probes.length,
    hits: probes.filter(({ hit }) => hit).length,
    failed: matches.concat(nonMatches).filter(Number.isNaN).length,
    ...hitRateOver(rates, probes.length),
    roc: studyRoc(matches, nonMatches),
  };
}

/** The results from the scores that came back, in one table or one a round. */
export function studyOutsideMatcher(plan: OutsidePlan, tables: ScoreTable[]): OutsideOutcome {
  const crowded = tables.find(({ algorithms }) => algorithms.length !== 1);
  if (crowded) {
    const names = listed(crowded.algorithms.map(({ name }) => name));
    throw new DataError(
      `The scores hold several algorithms: ${names}.`,
      'Give the scores of one matcher at a time.',
    );
  }
  const first = scoreProbes(plan, plan.probes, tables);
  if (!first) {
    throw new DataError(
      "The scores hold none of the first round's pairs.",
      'Give its list of pairs with the scores filled in, and keep the photos and seed of the export.',
    );
  }
  const missed = first.filter(({ kind, hit }) => kind === 'photos' && !hit);
  const secondRound = numbered(
    'missed-average',
    groups(missed, ({ identity }) => identity)
      .filter(([, photos]) => photos.length >= 2)
      .map(([identity, photos]) => ({
        kind: 'missed-averages',
        identity,
        photoIds: photos.flatMap(({ photoIds }) => photoIds),
      })),
  );
  const scored = [...first, ...(scoreProbes(plan, secondRound, tables) ?? [])];
  const hitRates = groups(scored, ({ kind }) => kind as ProbeKind).map(([kind, probes]) =>
    summarise(kind, probes),
  );
  if (hitRates[0].roc.auc < 0.5 && tables.some(({ algorithms }) => algorithms[0].direction === null)) {
    throw new DataError(
      'Match pairs scored lower than non-match pairs, so the scores may be distances.',
      'Say whether they are distances or similarities.',
    );
  }

  const { people, leftOut, disputed, parameters } = plan;
  const result: OutsideMatcherResult = {
    study: 'outside-matcher',
    headline: `The matcher recognised ${listed(hitRates.map(({ hitRate, kind }) => `${percent(hitRate)} of ${phrases[kind]}`))}.`,
    methods: [
      cohortSentence(plan, parameters.probesPerPerson + 1),
      `The gallery held one random photo of each (seed ${parameters.seed}). The probes were ` +
        `${parameters.probesPerPerson} of their other photos, and the average of those (Jenkins and Burton, 2011).`,
      ...(scored.length > first.length
        ? [
            `For the ${counted(secondRound.length, 'person', 'people')} with two or more missed photos, the average of only those was a probe too.`,
          ]
        : []),
      'A hit was a probe that scored better against its own person than against any other; failed comparisons ranked last.',
      'Figures are means over people, with 95% intervals over people.',
    ].join(' '),
    people,
    leftOut,
    disputed,
    chance: 1 / people.length,
    hitRates,
  };
  return { result, secondRound };
}
