// Readers load their libraries lazily, which only the built command can show to work.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { likenessJson, scratchFolder } from '../support/likeness';
import { workbook } from '../support/workbook';

const folder = scratchFolder();
const rows = [
  ['same', 'Zoë'],
  ...[0.9, 0.8, 0.4].map((m) => [1, m]),
  ...[0.7, 0.3, 0.2, 0.1].map((n) => [0, n]),
];
const text = rows.join('\r\n');

test.each([
  ['Windows-1252 é.csv', () => Buffer.from(text, 'latin1')],
  ['UTF-16.txt', () => Buffer.from(`\ufeff${text.replaceAll(',', '\t')}`, 'utf16le')],
  ['workbook.xlsx', () => workbook(rows)],
  ['workbook.xlsx.gz', async () => gzipSync(await workbook(rows))],
])('reads %s', async (name, bytes) => {
  writeFileSync(join(folder, name), await bytes());
  expect(likenessJson(['roc', join(folder, name), '--no-intervals']).algorithms).toMatchObject([
    { name: 'Zoë', auc: 11 / 12 },
  ]);
});
