import { expect, test } from 'vitest';
import { analyseRoc } from '../roc';
import { listOf, matrixOf, photosOf, rowsOf, simulatedScore } from '../scores/testing/tables';
import { analyseGroupErrors } from '.';

test('every group’s errors are counted at the one overall threshold', async () => {
  const [photos, score] = [photosOf(12, 4), simulatedScore(1)];
  const rows = rowsOf(photos, photos, score);
  const result = await analyseGroupErrors(...matrixOf(photos, photos, score), { attribute: 'sex', far: 0.1 });
  const [{ threshold }] = (await analyseRoc(...listOf(rows), { fars: [0.1] })).atFar;
  const women = rows.filter(
    ({ attributes }) => attributes.probe_sex === 'female' && attributes.target_sex === 'female',
  );
  expect(result.groups.map(({ group }) => group)).toEqual(['female', 'male', 'female / male']);
  expect(result.groups[0]).toMatchObject({
    falseAccepts: { errors: women.filter((row) => !row.same && row.score >= threshold!).length },
    falseRejects: { pairs: 72, errors: women.filter((row) => row.same && row.score < threshold!).length },
  });
  expect(result.groups[2].falseRejects.rate).toBeNull();
  expect(await analyseGroupErrors(...listOf(rows), { attribute: 'sex', threshold: threshold! })).toEqual({
    ...result,
    far: null,
  });
});
