import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';

/** An xlsx file of two columns. */
export function workbook(rows) {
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
