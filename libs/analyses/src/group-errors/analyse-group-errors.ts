import type { AlgorithmScores, Pairs } from '@likeness/formats/data';
import { rateAtFar } from '@likeness/stats/curves';
import { DataError } from '@likeness/stats/errors';
import { MATCH, NON_MATCH } from '@likeness/stats/ranking';
import { checkDirection, exactCurve, withTeam } from '../roc';
import {
  forEachRun,
  onOwnScale,
  pairSource,
  partOf,
  sidesOf,
  type OnProgress,
  type PairFilter,
  type PairSource,
} from '../scores';
import { ErrorTally } from './error-tally';
import type { GroupErrors, GroupErrorsResult } from './types';

interface GroupErrorsOptions {
  attribute: string;
  /** The overall false accept rate that sets the threshold. */
  far?: number;
  /** On the algorithm's own scale. It takes the place of `far`. */
  threshold?: number;
  filter?: PairFilter;
  onProgress?: OnProgress;
}

const DEFAULT_FAR = 0.001;
const MOST_VALUES = 200;
const NO_VALUE = '(none)';

/** Tallies at `2 × (lower × width + higher)` for non-matches and one on for matches, where no value is 0. */
function tallyErrors(
  source: PairSource,
  algorithm: AlgorithmScores,
  { values, probe: probeValues, target: targetValues }: ReturnType<typeof sidesOf>,
  threshold: number,
  onProgress?: OnProgress,
): (ErrorTally | null)[] {
  const { identities } = source;
  const width = values.length + 1;
  const tallies = Array.from({ length: 2 * width * width }, (): ErrorTally | null => null);
  forEachRun(
    source,
    algorithm,
    ({ length, scores, classes, probe, probeStep, target }) => {
      for (let i = 0; i < length; i++, probe += probeStep, target++) {
        if (classes[i] !== MATCH && classes[i] !== NON_MATCH) continue;
        const same = Number(classes[i] === MATCH);
        const a = probeValues[probe] + 1;
        const b = targetValues[target] + 1;
        const at = 2 * (Math.min(a, b) * width + Math.max(a, b)) + same;
        const tally = (tallies[at] ??= new ErrorTally(identities?.names.length ?? 0));
        const wrong = same ^ Number(scores[i] >= threshold);
        tally.pairs++;
        tally.errors += wrong;
        if (!identities) continue;
        const first = 2 * identities.probe[probe];
        const second = 2 * identities.target[target];
        tally.byPerson[first]++;
        if (wrong) tally.byPerson[first + 1]++;
        if (second === first) continue;
        tally.byPerson[second]++;
        if (wrong) tally.byPerson[second + 1]++;
      }
    },
    onProgress,
  );
  return tallies;
}

/** False accept and false reject rates for each value of an attribute, at one threshold that all share. */
export async function analyseGroupErrors(
  pairs: Pairs,
  algorithm: AlgorithmScores,
  { attribute, far = DEFAULT_FAR, threshold: given, filter, onProgress }: GroupErrorsOptions,
): Promise<GroupErrorsResult> {
  const sides = sidesOf(pairs, attribute);
  if (sides.values.length > MOST_VALUES) {
    throw new DataError(
      `The attribute "${attribute}" has ${sides.values.length} values.`,
      `Choose one with at most ${MOST_VALUES}, or put its values into bands.`,
    );
  }
  const source = pairSource(pairs, filter);
  const threshold = await withTeam(source, algorithm, async (team) => {
    const { curve } = await exactCurve(team, partOf(onProgress, 0, 0.4));
    await checkDirection(team, curve);
    return given === undefined ? rateAtFar(curve, far).threshold : onOwnScale(given, algorithm);
  });
  const tallies = tallyErrors(source, algorithm, sides, threshold ?? Infinity, partOf(onProgress, 0.4, 1));

  const none = new ErrorTally(0);
  const overall = [0, 1].map(() => new ErrorTally(source.identities?.names.length ?? 0));
  tallies.forEach((tally, at) => tally && overall[at % 2].addAll(tally));
  const errorsOf = (group: string, [different, same]: (ErrorTally | null)[]): GroupErrors => ({
    group,
    falseAccepts: (different ?? none).rate(),
    falseRejects: (same ?? none).rate(),
  });
  const names = [NO_VALUE, ...sides.values];
  const groupAt = (a: number, b: number): GroupErrors[] => {
    const both = tallies.slice(2 * (a * names.length + b), 2 * (a * names.length + b + 1));
    return both.some(Boolean) ? [errorsOf(a === b ? names[a] : `${names[a]} / ${names[b]}`, both)] : [];
  };
  return {
    name: algorithm.name,
    attribute,
    threshold: threshold === null ? null : onOwnScale(threshold, algorithm),
    far: given === undefined ? far : null,
    intervalMethod: source.identities ? 'identities' : 'pairs',
    overall: errorsOf('all', overall),
    groups: [
      ...names.flatMap((_, a) => groupAt(a, a)),
      ...names.flatMap((_, a) => names.flatMap((_, b) => (a < b ? groupAt(a, b) : []))),
    ],
  };
}
