import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { file } from '../testing/files';
import { readScores } from '.';
import { forEachRepeat } from './repeats';

it('finds each repeated key with its first row', async () => {
  const key = fc.oneof(fc.integer({ min: -1, max: 30 }), fc.double({ min: Number.MIN_VALUE }));
  await fc.assert(
    fc.property(fc.array(key, { size: 'medium' }), (keys) => {
      const found: number[][] = [];
      forEachRepeat(Float64Array.from(keys), (...rows) => found.push(rows));
      const firsts = keys.map((each, row) => [row, keys.indexOf(each)]);
      expect(found.sort(([a], [b]) => a - b)).toEqual(
        firsts.filter(([row, first]) => keys[row] >= 0 && first < row),
      );
    }),
  );
});

describe('a table too large for its names to be kept', () => {
  const padding = 'x'.repeat(4000);
  const read = (header, line, last) => {
    const rows = Array.from({ length: 8500 }, (_, row) => `${line(row)},0.5,${padding}\n`);
    const text = `${header},score,note\n${rows.join('')}${last.map((row) => `${row},0.5,y\n`).join('')}`;
    return readScores({ scores: file(text, 'large.csv') }, {}, { statisticsOnly: true });
  };
  const byPair = (...last) => read('pair,same', (row) => `long name ${row},${row % 2}`, last);
  const byPhotos = (...last) =>
    read('probe,target,same,probe_identity,target_identity', (row) => `a${row},b${row},0,Ann,Bo`, last);

  it('still has its repeated pairs noticed', async () => {
    const { pairs, warnings } = await byPair(',1', ',0', '"long name 5" ,1');
    expect(pairs).not.toHaveProperty('pair');
    expect(warnings).toEqual([
      expect.stringContaining('1 of its rows repeat a pair, as row 8504 does row 7'),
    ]);
    expect((await byPhotos('b1,a1,0,Ann,Bo', 'a1,b1,1,Bo,Bo', 'a2,b2,0,Ann,Bo')).warnings).toEqual([
      expect.stringContaining('1 of its rows repeat a pair, as row 8504 does row 4'),
    ]);
  });

  it('tells apart names that differ only in zeros or in their order', async () => {
    const names = [
      '0',
      '00',
      '5',
      '05',
      'a',
      'a0',
      'a00',
      'a05',
      'a5',
      '5a',
      '1234567890123',
      '2234567890123',
      'long name 05',
    ];
    expect((await byPair(...names.map((name) => `${name},1`))).warnings).toEqual([]);
  });

  it('is refused for a pair with both truths', async () => {
    await expect(byPair('long name 5,0')).rejects.toThrow('row 7 has the same pair with the opposite truth');
  });

  it('keeps the names of photos where an identity is blank', async () => {
    expect((await byPhotos('c,d,0,Ann,')).pairs).toHaveProperty('target');
  });
});
