import { labelsOf } from '@likeness/formats/tables';
import { expect, test } from 'vitest';
import { groupsOf, sidesOf } from '.';

test('an attribute has one value however it is capitalised', () => {
  const attributes = {
    probe_sex: labelsOf(['female', 'Female', 'male']),
    target_sex: labelsOf(['FEMALE', 'female', 'female']),
  };
  const pairs: any = { layout: 'list', count: 3, attributes };
  expect(sidesOf(pairs, 'sex').values).toEqual(['female', 'male']);
  for (const filter of [{ sharing: ['sex'] }, { where: [{ attribute: 'sex', values: ['female'] }] }]) {
    const { probe, target } = groupsOf(pairs, filter);
    expect(Array.from(probe, (group, row) => group >= 0 && group === target[row])).toEqual([
      true,
      true,
      false,
    ]);
  }
});
