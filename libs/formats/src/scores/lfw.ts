import type { InputFile, PairList } from '../data';
import { FormatError } from '../errors';
import { Dictionary, labelsOf, recoded } from '../tables/labels';
import { splitRows } from '../tables/layout';
import { readText } from '../tables/text';

/** A count of folds and of pairs, then lines of "name i j" for a match pair and "name i name j" for a non-match pair. */
export async function readLfwPairs(file: InputFile): Promise<PairList> {
  const [counts, ...rows] = splitRows(await readText(file), ' ');
  const [perClass, folds = 1] = counts.cells.map(Number).reverse();
  const sides = rows.map(({ cells, number }) => {
    const [probe, first, target, second] =
      cells.length === 3 ? [cells[0], cells[1], cells[0], cells[2]] : cells;
    if (cells.length > 4 || !/^\d+$/.test(first) || !/^\d+$/.test(second))
      throw new FormatError(
        { file: file.name, row: number },
        'it is not a line of an LFW pairs file',
        'Write "name 1 2" or "name 1 name 2".',
      );
    return {
      probe,
      target,
      probePhoto: `${probe}_${first.padStart(4, '0')}.jpg`,
      targetPhoto: `${target}_${second.padStart(4, '0')}.jpg`,
    };
  });
  if (rows.length !== folds * perClass * 2)
    throw new FormatError(
      { file: file.name, row: counts.number },
      `it promises ${folds * perClass * 2} pairs, but ${rows.length} follow`,
      'The file may be cut off. Copy it again, or correct its first line.',
    );
  const people = new Dictionary();
  return {
    layout: 'list',
    count: rows.length,
    same: Uint8Array.from(sides, ({ probe, target }) => Number(probe === target)),
    probe: labelsOf(sides.map(({ probePhoto }) => probePhoto)),
    target: labelsOf(sides.map(({ targetPhoto }) => targetPhoto)),
    probeIdentity: recoded(labelsOf(sides.map(({ probe }) => probe)), people),
    targetIdentity: recoded(labelsOf(sides.map(({ target }) => target)), people),
    attributes: { fold: labelsOf(rows.map((_, row) => String(Math.floor(row / (2 * perClass)) + 1))) },
  };
}
