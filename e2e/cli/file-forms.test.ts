// Readers load their libraries lazily, which only the built command can show to work.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { ZipFile } from 'yazl';
import { likenessJson, scratchFolder } from '../support/likeness';

const folder = scratchFolder();
const rows = [
  ['same', 'Zoë'],
  ...[0.9, 0.8, 0.4].map((m) => [1, m]),
  ...[0.7, 0.3, 0.2, 0.1].map((n) => [0, n]),
];
const text = rows.join('\r\n');

function workbook() {
  const schemas = 'http://schemas.openxmlformats.org';
  const relationships = `${schemas}/officeDocument/2006/relationships`;
  const cell = (value, place) =>
    typeof value === 'number'
      ? `<c r="${place}"><v>${value}</v></c>`
      : `<c r="${place}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const sheet = rows.map(
    ([a, b], i) => `<row r="${i + 1}">${cell(a, `A${i + 1}`)}${cell(b, `B${i + 1}`)}</row>`,
  );
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${relationships}"><sheets><sheet name="Scores" r:id="a"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="a" Type="${relationships}/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
    'xl/worksheets/sheet1.xml': `<worksheet><sheetData>${sheet.join('')}</sheetData></worksheet>`,
  };
  const zip = new ZipFile();
  for (const [name, xml] of Object.entries(parts)) zip.addBuffer(Buffer.from(xml), name);
  zip.end();
  return buffer(zip.outputStream);
}

test.each([
  ['Windows-1252 é.csv', () => Buffer.from(text, 'latin1')],
  ['UTF-16.txt', () => Buffer.from(`\ufeff${text.replaceAll(',', '\t')}`, 'utf16le')],
  ['workbook.xlsx', workbook],
  ['workbook.xlsx.gz', async () => gzipSync(await workbook())],
])('reads %s', async (name, bytes) => {
  writeFileSync(join(folder, name), await bytes());
  expect(likenessJson(['roc', join(folder, name), '--no-intervals']).algorithms).toMatchObject([
    { name: 'Zoë', auc: 11 / 12 },
  ]);
});
