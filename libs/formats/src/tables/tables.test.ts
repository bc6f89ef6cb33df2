import { gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { toCsv } from '../csv';
import { file } from '../testing/files';
import { readColumns } from './columns';
import { textsOf } from './labels';
import { openTable, readTable } from './open-table';

async function scanned(content: string | Uint8Array) {
  const table = await openTable(file(content));
  const columns = await readColumns(table, { labels: [0, 1], numbers: [2] });
  return [table.header, textsOf(columns.labels(0)), textsOf(columns.labels(1)), [...columns.numbers(2)]];
}

describe('a table as people save it', () => {
  const clean = 'name,id,score\nZoë Šimon,007,0.5\nAndré,010,-1.25\n';
  const variants = {
    clean,
    'semicolons and decimal commas': clean.replaceAll(',', ';').replaceAll('.', ','),
    'quoted decimal commas': clean.replace(/(-?\d)\.(\d+)/g, '"$1,$2"'),
    tabs: clean.replaceAll(',', '\t'),
    'a byte-order mark': `\ufeff${clean}`,
    'UTF-16': Buffer.from(`\ufeff${clean.replaceAll(',', '\t').replaceAll('\n', '\r\n')}`, 'utf16le'),
    'big-endian UTF-16': Buffer.from(`\ufeff${clean}`, 'utf16le').swap16(),
    'a Windows encoding': Buffer.from(clean.replace('Š', '\x8a'), 'latin1'),
    'carriage returns': clean.replaceAll('\n', '\r'),
    'no last line end': clean.trim(),
    'a title': `Results of May\n\n${clean}`,
    'a padded title': `Results,,\nExported 2024,,\n,,\n${clean}`,
    "Excel's separator line": `sep=;\n${clean.replaceAll(',', ';')}`,
    'blank rows': clean.replaceAll('\n', '\n\n,,\n'),
    'padded cells': clean.replaceAll(',', ' ,  '),
    'padded quoted cells': clean.replace(/[^,\n]+/g, ' "$&"'),
    'empty columns': clean.replaceAll('\n', ',,\n'),
    'accents stored apart': clean.normalize('NFD'),
    gzip: gzipSync(clean),
  };
  it.each(Object.entries(variants))('reads the same with %s', async (_, content) => {
    expect(await scanned(content)).toEqual([
      ['name', 'id', 'score'],
      ['Zoë Šimon', 'André'],
      ['007', '010'],
      [0.5, -1.25],
    ]);
    expect((await readTable(file(content))).rows.map(([name]) => name)).toEqual(['Zoë Šimon', 'André']);
  });

  const long = `a,b,c\n${'x,y,0.125\r\n'.repeat(200_000)}`;
  it.each([
    ['a slip', 'a,b,c\nx,y,1\n\nx,y,0.5x\n', 'row 4, column "c": "0.5x" is not a number'],
    ['a bare decimal comma', 'a,b,c\nx,y,1\nx,y,0,5\n', 'row 3: it has 4 cells'],
    ['two decimal marks', 'a;b;c\nx;y;0,5\nx;y;1.5\n', 'row 3, column "c"'],
    ['possible thousands', 'a,b,c\nx,y,856\nx,y,"1,234"\n', 'may group thousands'],
    ['a late short row', `${long}x,y`, 'row 200002: it has 2 cells'],
    ['a late open quote', `${long}"x,y,1\nx,y,1\n`, 'row 200002: a quotation mark'],
    ['nothing', '\n\n', 'it is empty'],
  ])('names the cause and place of %s', async (_, content, message) => {
    await expect(scanned(content)).rejects.toThrow(message);
  });

  it('decodes an accent that first appears far into the file', async () => {
    expect((await scanned(Buffer.from(`${long}André,y,1\n`, 'latin1')))[1].at(-1)).toBe('André');
  });
});

describe('a table large enough for two cores', () => {
  const filler = `${'x'.repeat(1000)},y,0.5\r\n`;

  it('keeps its rows in order, with their numbers', async () => {
    const table = await openTable(file(`a,b,c\r\n${`${filler}\r\n`.repeat(52_000)}last,z,7`));
    const columns = await readColumns(table, { labels: [1], numbers: [2] });
    expect([
      columns.count,
      columns.rowNumber(52_000),
      columns.cell(52_000, 1),
      columns.cell(51_999, 1),
    ]).toEqual([52_001, 104_002, 'z', 'y']);
    expect(columns.numbers(2).reduce((sum, value) => sum + value)).toBe(26_007);
  });

  it('is not cut inside quotation marks', async () => {
    const table = await openTable(
      file(`a,b,c\n${filler.repeat(30_000)}"${filler.repeat(8000)}",y,1\n${filler.repeat(14_000)}`),
    );
    expect((await readColumns(table, { labels: [], numbers: [2] })).count).toBe(44_001);
  });
});

it('reads numbers exactly as Number does', async () => {
  const decimals = fc
    .tuple(fc.bigInt(0n, 10n ** 21n), fc.integer({ min: -330, max: 310 }))
    .map(([digits, power]) => `${digits}e${power}`);
  const doubles = fc
    .double({ noNaN: true })
    .chain((value) => fc.constantFrom(String(value), value.toExponential(18), value.toPrecision(16)));
  const halfways = fc.bigInt(2n ** 53n, 2n ** 55n).map(String);
  const scores = fc.integer().map((value) => String(Math.sin(value) / 7));
  const texts = await fc.sample(fc.oneof(decimals, doubles, halfways, scores), 30_000);
  const [, , , numbers] = await scanned(`a,b,c\n${texts.map((text) => `x,y,${text}\n`).join('')}`);
  expect(texts.filter((text, row) => !Object.is(Number(text), numbers[row]))).toEqual([]);
});

it('writes text that stays text and reads back unchanged', async () => {
  expect(toCsv(['a', 'b'], [['=1+1', -2]])).toBe("a,b\n'=1+1,-2\n");
  const text = fc
    .string({ unit: fc.constantFrom(...'ab0é,;|"\'=-@ \n\t'), maxLength: 24 })
    .map((cell) => cell.trim());
  await fc.assert(
    fc.property(fc.array(fc.tuple(text, text), { minLength: 1, maxLength: 40 }), async (rows) => {
      const csv = toCsv(
        ['a', 'b', 'c'],
        rows.map((cells, row) => [...cells, row]),
      );
      expect((await scanned(csv)).slice(1, 3)).toEqual([rows.map(([a]) => a), rows.map(([, b]) => b)]);
      expect((await readTable(file(csv))).rows.map((cells) => cells.slice(0, 2))).toEqual(rows);
    }),
  );
});
