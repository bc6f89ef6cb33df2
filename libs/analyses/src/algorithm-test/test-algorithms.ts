import type { Pairs, ScoreTable } from '@likeness/formats/data';
import { isInformative, symmetricInterval } from '@likeness/stats/curve-intervals';
import { areaUnder, classSizes } from '@likeness/stats/curves';
import { holm, tTestP } from '@likeness/stats/distributions';
import { checkDirection, exactCurve, identityPass, OneClassError, withTeam } from '../roc';
import { pairSource, partOf, type OnProgress, type PairFilter, type PairSource } from '../scores';
import { commonPairs, haveSamePairs, type Contender, type Entry } from './common-pairs';
import { pairedError, type Profile } from './paired-errors';
import type { AlgorithmTest } from './types';

function profileOf({ source, algorithm }: Entry, onProgress?: OnProgress): Promise<Profile> {
  return withTeam(source, algorithm, async (team) => {
    const { curve } = await exactCurve(team, partOf(onProgress, 0, source.identities ? 0.5 : 1));
    await checkDirection(team, curve);
    const people =
      source.identities && (await identityPass(team, curve, null, partOf(onProgress, 0.5, 1))).people;
    return { source, algorithm, curve, people };
  });
}

function pairedTest(first: Profile, second: Profile): AlgorithmTest {
  const [firstAuc, secondAuc] = [areaUnder(first.curve), areaUnder(second.curve)];
  const difference = firstAuc - secondAuc;
  const error = pairedError(first, second);
  const spread = isInformative(error) ? error : null;
  const alike = error !== null && difference === 0;
  return {
    first: first.algorithm.name,
    second: second.algorithm.name,
    ...classSizes(first.curve),
    firstAuc,
    secondAuc,
    difference,
    interval: spread && symmetricInterval(difference, spread),
    statistic: spread && difference / spread.value,
    df: first.people && spread && spread.df,
    p: alike ? 1 : spread && tTestP(difference / spread.value, spread.df),
    adjustedP: null,
    method: first.people ? 'identities' : 'delong',
  };
}

/** Tests every two algorithms of the tables. Two that do not share pairs of both classes get no test. */
export async function testAlgorithms(
  tables: ScoreTable[],
  { filter, onProgress }: { filter?: PairFilter; onProgress?: OnProgress } = {},
): Promise<AlgorithmTest[]> {
  const contenders = tables.flatMap(({ pairs, algorithms }) =>
    algorithms.map((algorithm) => ({ pairs, algorithm })),
  );
  const sources = new Map<Pairs, PairSource>();
  const profiles = new Map<Contender, Profile>();
  const whole = async (contender: Contender, onProgress?: OnProgress): Promise<Profile> => {
    const source = sources.get(contender.pairs) ?? pairSource(contender.pairs, filter);
    const profile =
      profiles.get(contender) ?? (await profileOf({ source, algorithm: contender.algorithm }, onProgress));
    sources.set(contender.pairs, source);
    profiles.set(contender, profile);
    return profile;
  };
  const test = async (
    first: Contender,
    second: Contender,
    onProgress?: OnProgress,
  ): Promise<AlgorithmTest[]> => {
    const [early, late] = [partOf(onProgress, 0, 0.5), partOf(onProgress, 0.5, 1)];
    try {
      if (haveSamePairs(first, second))
        return [pairedTest(await whole(first, early), await whole(second, late))];
      const entries = commonPairs(first, second, filter);
      return entries
        ? [pairedTest(await profileOf(entries[0], early), await profileOf(entries[1], late))]
        : [];
    } catch (error) {
      if (error instanceof OneClassError && first.pairs !== second.pairs) return [];
      throw error;
    }
  };

  const contests = contenders.flatMap((first, i) => contenders.slice(i + 1).map((second) => [first, second]));
  const tests: AlgorithmTest[] = [];
  for (const [done, [first, second]] of contests.entries()) {
    tests.push(
      ...(await test(
        first,
        second,
        partOf(onProgress, done / contests.length, (done + 1) / contests.length),
      )),
    );
  }
  const tested = tests.filter(({ p }) => p !== null);
  holm(tested.map(({ p }) => p ?? 1)).forEach((adjusted, i) => (tested[i].adjustedP = adjusted));
  return tests;
}
