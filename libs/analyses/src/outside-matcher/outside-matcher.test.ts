import { expect, test } from 'vitest';
import { toyCollection } from '../study-design/testing/toy-collection';
import { planOutsideMatcher, studyOutsideMatcher } from '.';

const plan = planOutsideMatcher(toyCollection({ people: 3, photos: 5 }), { probesPerPerson: 4 });

/** Scores in which a probe's own person wins, unless it is to be missed. */
function scored(probes, missed = [], direction = 'similarity', sign = 1) {
  const side = (images) => ({
    names: images.map(({ name }) => name),
    identities: images.map(({ identity }) => identity),
    attributes: {},
  });
  const values = probes.flatMap(({ name, identity }) =>
    plan.gallery.map((target) => sign * (target.identity !== identity ? 1 : missed.includes(name) ? NaN : 2)),
  );
  return {
    pairs: {
      layout: 'matrix',
      rows: probes.length,
      columns: 3,
      probes: side(probes),
      targets: side(plan.gallery),
    },
    algorithms: [{ name: 'mine', direction, values: Float64Array.from(values), failureCodes: [] }],
  };
}

test('no gallery photo is a probe or part of one', () => {
  const enrolled = plan.gallery.flatMap(({ photoIds }) => photoIds);
  expect(plan.probes).toHaveLength(15);
  expect(plan.probes.flatMap(({ photoIds }) => photoIds).filter((id) => enrolled.includes(id))).toEqual([]);
});

test('the second round averages only the missed photos of people with two or more', () => {
  const first = scored(
    plan.probes,
    [0, 2, 4].map((i) => plan.probes[i].name),
  );
  const { secondRound } = studyOutsideMatcher(plan, [first]);
  expect(secondRound).toMatchObject([
    { identity: 'p0', photoIds: [0, 2].map((i) => plan.probes[i].photoIds[0]) },
  ]);
  expect(studyOutsideMatcher(plan, [scored(secondRound), first]).result.hitRates).toMatchObject([
    { kind: 'photos', hitRate: 0.75, hits: 9, failed: 3 },
    { kind: 'averages', hitRate: 1 },
    { kind: 'missed-averages', hitRate: 1, probes: 1 },
  ]);
});

test('scores of an export with another seed are refused', () => {
  const other = planOutsideMatcher(toyCollection({ people: 3, photos: 5 }), { probesPerPerson: 4, seed: 2 });
  expect(() => studyOutsideMatcher(other, [scored(plan.probes)])).toThrow(/The scores (lack|hold none)/);
});

test('distances must be declared, and every pair returned', () => {
  expect(
    studyOutsideMatcher(plan, [scored(plan.probes, [], 'distance', -1)]).result.hitRates[0].hitRate,
  ).toBe(1);
  expect(() => studyOutsideMatcher(plan, [scored(plan.probes, [], null, -1)])).toThrow(/may be distances/);
  expect(() => studyOutsideMatcher(plan, [scored(plan.probes.slice(1))])).toThrow(
    /lack 3 of 45 pairs, such as photo-0001/,
  );
});
