import { expect, test } from 'vitest';
import { matrixOf, photosOf, simulatedScore } from '../scores/testing/tables';
import { analyseIdentification } from '.';

test('people are ranked by their best photo other than the probe, and a tie counts against the probe', async () => {
  const [targets, exact] = [photosOf(8, 3), simulatedScore(1)];
  const stranger = { ...targets[0], name: 'new', identity: 'stranger' };
  const score = (probe, target) => Math.round(2 * exact(probe, target));
  const ranks = targets.map((probe) => {
    const best = (person) =>
      Math.max(...targets.filter((t) => t.identity === person && t !== probe).map((t) => score(probe, t)));
    return targets.slice(0, 8).filter(({ identity }) => best(identity) >= best(probe.identity)).length;
  });
  const distances = matrixOf([...targets, stranger], targets, (a, b) => -score(a, b), {
    direction: 'distance',
  });
  const result = await analyseIdentification(...distances);
  expect(result).toMatchObject({ probes: 24, probesWithoutMatch: 1, gallerySize: 8 });
  expect(result.ranks.map(({ hits }) => hits)).toEqual(
    [1, 2, 3, 4, 5, 6, 7, 8].map((k) => ranks.filter((rank) => rank <= k).length),
  );
});
