import type { TrialMapping } from '../options';
import { cellIs, isNumber, parseNumber, parseTruth, quoted } from '../tables/cells';
import type { Columns } from '../tables/columns';
import { NumberReader } from '../tables/numbers';
import { responseIn } from './list-cells';

export function ratingsIn(
  columns: Columns,
  chosen: number[],
  { ratingValues = {}, scale }: TrialMapping,
): Float64Array {
  const meanings = Object.entries(ratingValues);
  const numbersAreRatings = !meanings.some(([label, rating]) => isNumber(label) && rating !== null);
  const unmapped = (response: string): number | undefined => {
    if (isNumber(response)) return numbersAreRatings ? parseNumber(response) : undefined;
    // A single letter may be a key that means something else.
    const truth = response.length > 1 ? parseTruth(response) : -1;
    return truth < 0 ? undefined : truth ? scale?.sureSame : scale?.sureDifferent;
  };
  return columns.lookUp(chosen, Float64Array, NaN, (cell, row) => {
    const response = responseIn(cell);
    const meaning =
      meanings.find(([label]) => label === cell || label === response) ??
      meanings.find(([label]) => cellIs(response, label));
    const rating = meaning ? (meaning[1] ?? NaN) : response === '' ? NaN : unmapped(response);
    const refuse = (problem: string, remedy: string): Error =>
      columns.error(
        row(),
        chosen.find((column) => columns.cell(row(), column) === cell),
        problem,
        remedy,
      );
    if (rating === undefined || Math.abs(rating) === Infinity) {
      const responses = [...new Set(columns.merged(chosen).names.map(responseIn))].filter(Boolean);
      throw refuse(
        `${quoted([response])} is not a rating`,
        `Correct it, or give the rating for each of ${quoted(responses)} (--keys KEY=N,…).`,
      );
    }
    if (scale && (rating - scale.sureSame) * (rating - scale.sureDifferent) > 0)
      throw refuse(
        `${rating} is off the scale from ${scale.sureSame} to ${scale.sureDifferent}`,
        "Correct it or the scale. If it stands for no response, map it to null in the mapping's ratingValues.",
      );
    return rating;
  });
}

export function numbersIn(columns: Columns, chosen: number[], factor = 1): Float64Array {
  const reader = new NumberReader(columns.table, chosen[0]);
  return columns.lookUp(
    chosen,
    Float64Array,
    NaN,
    (cell, row) => factor * reader.read(responseIn(cell), () => columns.rowNumber(row())),
  );
}
