import { describe, expect, it } from 'vitest';
import { mixedAnova } from './mixed-anova';
import references from './testing/afex.json';

describe('mixedAnova', () => {
  it.each(references)("matches R's afex: $title", ({ within, between, cells, values, rows }) => {
    const width = values.length / cells.length;
    const subjects = cells.map((cell, at) => ({ cell, values: values.slice(at * width, (at + 1) * width) }));
    const table = mixedAnova({ within, between, subjects });
    expect(table.map(({ factors }) => factors.join(':'))).toEqual(rows.map(([name]) => name));
    table.forEach(({ df, errorDf, errorSumOfSquares, f, partialEtaSquared, p, correctedP }, row) => {
      [df, errorDf, errorSumOfSquares / errorDf, f, partialEtaSquared, p, correctedP ?? p].forEach(
        (value, column) => expect(value! / Number(rows[row][column + 1])).toBeCloseTo(1, 8),
      );
    });
  });

  it('gives no F where there is no error variance', () => {
    const subjects = [0.1, 0.7, 1.3].map((value) => ({ cell: 0, values: [value, value + 0.3] }));
    expect(mixedAnova({ within: [{ name: 'a', levels: 2 }], between: [], subjects })[0].f).toBeNull();
  });

  it('refuses an empty between cell', () => {
    const subjects = [0, 0, 1, 1, 1].map((cell, value) => ({ cell, values: [value] }));
    expect(() => mixedAnova({ within: [], between: [{ name: 'a', levels: 3 }], subjects })).toThrow(
      'no participant',
    );
  });
});
