import { normalCdf, tQuantile } from '@likeness/stats/distributions';
import { seededRandom, shuffled } from '@likeness/stats/random';
import { quantile, range, sum, variance } from 'd3-array';
import { expect, test } from 'vitest';
import { classesOf, plainAuc, plainError, plainInfluences } from '../scores/testing/plain';
import { listOf, photosOf, rowsOf, simulatedScore, twoClasses } from '../scores/testing/tables';
import { analyseRoc } from './analyse-roc';

const rows = rowsOf(photosOf(15, 2), photosOf(15, 3, 'target '), simulatedScore(3));
const near = (ends, digits) => ends.map((end) => expect.closeTo(end, digits));

/** The percentiles of the verification rate over 300 plain weighted resamples, with the threshold refitted. */
function plainRateInterval(pairs, far, drawWeights, tail = 0.025) {
  const descending = pairs.toSorted((a, b) => b.score - a.score);
  const rates = range(300).map(() => {
    const weights = drawWeights(descending);
    const [same, different] = [true, false].map((is) =>
      sum(descending, (row: any, i) => (row.same === is ? weights[i] : 0)),
    );
    let [hits, falseAccepts] = [0, 0];
    for (const [i, row] of descending.entries()) {
      if (row.same) hits += weights[i];
      else if ((falseAccepts += weights[i]) / different > far) break;
    }
    return hits / same;
  });
  const share = Math.max(0, (301 * tail - 1) / 299);
  return [quantile(rates, share), quantile(rates, 1 - share)];
}

function drawPeople(people, random) {
  return (pairs) => {
    const counts = new Map(people.map((person) => [person, 0])) as Map<string, number>;
    for (const person of people.map(() => people[Math.floor(random() * people.length)])) {
      counts.set(person, counts.get(person)! + 1);
    }
    return pairs.map(({ same, people: [a, b] }) => counts.get(a)! * (same ? 1 : counts.get(b)!));
  };
}

test('the identity-level AUC interval follows its formula', async () => {
  const { auc, aucInterval, intervalMethod } = await analyseRoc(...listOf(rows));
  const { value, df } = plainError(plainInfluences(rows));
  const half = (tQuantile(0.975, df) * value) / (auc * (1 - auc));
  expect(intervalMethod).toBe('identities');
  expect(aucInterval).toEqual(
    near(
      [-half, half].map((step) => 1 / (1 + ((1 - auc) / auc) * Math.exp(-step))),
      10,
    ),
  );
});

test.each([
  ['exactly for a few steps', rows, 10],
  [
    'closely where steps are binned',
    rowsOf(photosOf(7, 30), photosOf(7, 30, 't'), simulatedScore(4, 0.3)),
    3,
  ],
])('a rate’s interval is that of plainly resampled identities, %s', async (_, pairs, digits) => {
  const { atFar, auc, aucInterval, aucStandardError } = await analyseRoc(...listOf(pairs), {
    fars: [0.1],
    seed: 7,
  });
  const logit = (p) => Math.log(p / (1 - p));
  const t = ((logit(aucInterval![1]) - logit(auc)) * auc * (1 - auc)) / aucStandardError!;
  const people = [...new Set(pairs.flatMap((row) => row.people))].sort();
  const expected = plainRateInterval(
    pairs,
    0.1,
    drawPeople(people, seededRandom(7, 'identities')),
    normalCdf(-t * Math.sqrt(people.length / (people.length - 1))),
  );
  expect(atFar[0].interval).toEqual(near(expected, digits));
});

test('copying every pair under new photo names leaves the identity-level intervals unchanged', async () => {
  const copies = range(10).flatMap((copy) => rows.map((row) => ({ ...row, probe: `${row.probe} ${copy}` })));
  const [once, tenTimes] = [await analyseRoc(...listOf(rows)), await analyseRoc(...listOf(copies))];
  expect(tenTimes.aucInterval).toEqual(near(once.aucInterval, 12));
  expect(tenTimes.atFar[1].interval).toEqual(near(once.atFar[1].interval, 12));
});

test('without identities, the error is DeLong’s and the rates come from resampled pairs', async () => {
  const pairs = rowsOf(photosOf(4, 15), photosOf(4, 15, 't'), simulatedScore(5));
  const [same, different] = classesOf(pairs);
  const result = await analyseRoc(...twoClasses(same, different), { fars: [0.1], bootstrap: 2000 });
  const delong =
    variance(same, (score) => plainAuc([score], different))! / same.length +
    variance(different, (score) => plainAuc(same, [score]))! / different.length;
  expect(result.intervalMethod).toBe('delong');
  expect(result.aucStandardError).toBeCloseTo(Math.sqrt(delong), 12);
  expect(result.aucBootstrapInterval).toEqual(near(result.aucInterval, 2.4));
  const random = seededRandom(1);
  const drawPairs = ({ length }) => {
    const weights = new Array(length).fill(0);
    for (let i = 0; i < length; i++) weights[Math.floor(random() * length)]++;
    return weights;
  };
  expect(result.atFar[0].interval).toEqual(near(plainRateInterval(pairs, 0.1, drawPairs), 1.6));
});

test('a blank identity is a person of their own, in any order of rows', async () => {
  const isBlank = (photo) => ['photo3', 'photo4', 'target photo7'].includes(photo);
  const renamed = (name) =>
    rows.map((row) => ({
      ...row,
      people: [row.probe, row.target].map((photo, side) =>
        isBlank(photo) ? name(photo, row, side) : row.people[side],
      ),
    }));
  const known = (row) => row.people.find((_, side) => !isBlank([row.probe, row.target][side]));
  const named = renamed((photo, row) => (row.same ? known(row) : photo));
  const result = await analyseRoc(...listOf(renamed(() => null)));
  expect(result).toMatchObject({ intervalMethod: 'identities', identities: 18 });
  expect(result.aucStandardError).toBeCloseTo(plainError(plainInfluences(named)).value, 12);

  const nameless = renamed(() => null).map(({ same, score, people }) => ({ same, score, people }));
  expect(await analyseRoc(...listOf(shuffled(nameless, seededRandom(1))))).toEqual(
    await analyseRoc(...listOf(nameless)),
  );
  const nobody = nameless.map((row) => ({ ...row, people: [null, null] }));
  expect((await analyseRoc(...listOf(nobody))).intervalMethod).toBe('delong');
});

test('perfect separation still has intervals of some width', async () => {
  const perfect = rows.map((row) => ({ ...row, score: Number(row.same) }));
  for (const table of [listOf(perfect), twoClasses(...(classesOf(perfect) as [any, any]))]) {
    const { aucInterval, atFar } = await analyseRoc(...table);
    for (const [low, high] of [aucInterval!, atFar[0].interval!])
      expect([low < 0.99, high]).toEqual([true, 1]);
  }
});

test('identity-level intervals cover the truth about 95% of the time', async () => {
  const photos = photosOf(25, 3);
  const noSignal = (run) =>
    listOf(rowsOf(photos, photos, simulatedScore(run, 0)).filter((row) => row.probe < row.target));
  let covered = 0;
  for (let run = 0; run < 100; run++) {
    const [low, high] = (await analyseRoc(...noSignal(run))).aucInterval!;
    if (low < 0.5 && high > 0.5) covered++;
  }
  expect(covered).toBeGreaterThanOrEqual(89);
});
