import { SaxesParser } from 'saxes';
import type { InputFile, PhotoList } from '../data';
import { FormatError } from '../errors';
import { labelsOf } from '../tables/labels';
import { limits, refuseAbove } from '../tables/limits';
import { readText } from '../tables/text';

const notAttributes = new Set(['name', 'file-name', 'file-format', 'modality']);

/** Each presentation is one row or column of the matrix, and belongs to the person whose signature holds it. */
export async function readSigset(file: InputFile): Promise<PhotoList> {
  const names: string[] = [];
  const identities: string[] = [];
  const attributes = new Map<string, string[]>();
  let identity: string | undefined;
  const parser = new SaxesParser();
  const refuse = (problem: string): never => {
    throw new FormatError(
      { file: file.name, row: parser.line },
      problem,
      'Give a complete BEE signature set.',
    );
  };
  parser.on('error', ({ message }) =>
    refuse(`it is not well-formed XML (${message.replace(/^[\d:]+ /, '')})`),
  );
  parser.on('opentag', ({ name, attributes: values }) => {
    if (name.endsWith('biometric-signature')) identity = values.name;
    if (!/^(\w+:)?presentation$/.test(name)) return;
    for (const key in values) {
      if (notAttributes.has(key)) continue;
      attributes.getOrInsert(key, [])[names.length] = values[key];
    }
    identities.push(identity || refuse('a presentation is outside any named biometric-signature'));
    names.push(values['file-name'] || values.name || refuse('a presentation has no file-name'));
  });
  parser.write((await readText(file)).trimStart()).close();
  if (names.length === 0) refuse('it has no presentations');
  refuseAbove(file, attributes.size * names.length, limits.wholeFileBytes, 'cells');
  const columns = [...attributes].map(
    ([key, column]) => [key, labelsOf(names.map((_, row) => column[row] ?? ''))] as const,
  );
  return { names, identities, attributes: Object.fromEntries(columns) };
}
