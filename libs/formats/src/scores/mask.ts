import type { InputFile, PairMatrix } from '../data';
import { FormatError } from '../errors';
import { Dictionary } from '../tables/labels';
import { maskBytes, readBeeHeader } from './bee';
import { cellsAt, type Stored, storedBody } from './regions';

function checkCells(
  file: InputFile,
  mask: Stored<'uint8'>,
  { rows, columns, probes, targets }: PairMatrix,
): void {
  const people = new Dictionary();
  const [probeCodes, targetCodes] = [probes, targets].map(
    (list) => list && Int32Array.from(list.identities, (name) => people.codeOf(name)),
  );
  const { match, nonMatch, leftOut } = maskBytes;
  for (let row = 0; row < rows; row++) {
    const cells = cellsAt(mask, row * columns, columns);
    const person = probeCodes?.[row];
    for (let column = 0; column < columns; column++) {
      const cell = cells[column];
      if (cell === leftOut) continue;
      const isKnown = cell === nonMatch || cell === match;
      if (isKnown && (!targetCodes || (cell === match) === (targetCodes[column] === person))) continue;
      const place = { file: file.name, row: row + 1, column: String(column + 1) };
      if (!isKnown)
        throw new FormatError(
          place,
          `the cell is ${cell}, but a mask holds only 255, 127 and 0`,
          'Export the mask again.',
        );
      const problem = `the mask has a ${cell === match ? 'match' : 'non-match'} where the lists have "${probes?.identities[row]}" and "${targets?.identities[column]}"`;
      throw new FormatError(place, problem, 'Give the lists that belong to this mask, or the mask alone.');
    }
  }
}

export async function readMask(
  file: InputFile,
  pairs: PairMatrix,
  scratch: string | undefined,
): Promise<Stored<'uint8'>> {
  const { isMask, rows, columns, body } = await readBeeHeader(file);
  const place = { file: file.name };
  if (!isMask)
    throw new FormatError(
      place,
      'it holds scores and not a mask',
      'Give the matrix as the scores, and its mask as the mask.',
    );
  if (rows !== pairs.rows || columns !== pairs.columns)
    throw new FormatError(
      place,
      `it is ${rows} × ${columns}, but the scores are ${pairs.rows} × ${pairs.columns}`,
      'Give the mask that belongs to these scores.',
    );
  const mask = await storedBody(file, body, 'uint8', scratch);
  checkCells(file, mask, pairs);
  return mask;
}
