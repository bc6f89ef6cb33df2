import { mixedAnova, type AnovaDesign, type AnovaRow } from '@likeness/stats/anova';
import { DataError } from '@likeness/stats/errors';
import { byName, splitByParticipant, type Attribute, type Ratings } from '../trials';
import { fixed, describeP } from '../wording';
import type { Measure } from './measures';
import type { AnovaEffect, AnovaTable } from './result';

type TrialFactor = Pick<Attribute, 'name' | 'valueAt'>;

const MOST_CELLS = 128;

function levelsOf({ valueAt }: TrialFactor, rows: Int32Array): string[] {
  return [...new Set(Array.from(rows, valueAt))].filter((value) => value !== null).sort(byName);
}

/** The factors that vary, crossed. A trial without a value is in no cell, which NaN stands for. */
function cross(
  factors: TrialFactor[],
  rows: Int32Array,
): { factors: AnovaDesign['within']; cells: number; cellOf: (row: number) => number } {
  const used = factors
    .map((factor) => ({
      ...factor,
      levels: new Map(levelsOf(factor, rows).map((level, code) => [level, code])),
    }))
    .filter(({ levels }) => levels.size > 1);
  return {
    factors: used.map(({ name, levels }) => ({ name, levels: levels.size })),
    cells: used.reduce((count, { levels }) => count * levels.size, 1),
    cellOf: (row) =>
      used.reduce(
        (cell, { levels, valueAt }) => cell * levels.size + (levels.get(valueAt(row) as string) ?? NaN),
        0,
      ),
  };
}

/** The mixed ANOVA of a measure of the answered trials `rows`, on the participants who have it in every cell. */
export function anovaOf(
  ratings: Ratings,
  rows: Int32Array,
  design: { within: TrialFactor[]; between: TrialFactor[] },
  measure: Measure,
): AnovaTable {
  const [within, between] = [cross(design.within, rows), cross(design.between, rows)];
  const table: AnovaTable = {
    within: within.factors.map(({ name }) => name),
    between: between.factors.map(({ name }) => name),
    participants: 0,
    leftOut: [],
    effects: [],
    note: null,
  };
  if (within.cells * between.cells === 1)
    return { ...table, note: 'No factor varies, so there is no ANOVA.' };
  if (Math.max(within.cells, between.cells) > MOST_CELLS) {
    return { ...table, note: `The factors make over ${MOST_CELLS} cells. Use fewer factors or levels.` };
  }

  const subjects: AnovaDesign['subjects'] = [];
  for (const person of splitByParticipant(ratings, rows)) {
    const [cell, ...others] = new Set(Array.from(person.rows, between.cellOf));
    if (others.length > 0) {
      throw new DataError(
        `${table.between.join(' or ')} changes within participant "${person.name}", so it is no between factor.`,
        'Make it a within factor.',
      );
    }
    const cells = Map.groupBy(person.rows, within.cellOf);
    const values = Array.from({ length: within.cells }, (_, own) =>
      measure(Int32Array.from(cells.get(own) ?? [])),
    );
    if (!Number.isNaN(cell) && values.every((value) => value !== null)) subjects.push({ cell, values });
    else table.leftOut.push(person.name);
  }
  table.participants = subjects.length;
  try {
    table.effects = mixedAnova({ within: within.factors, between: between.factors, subjects }).map(
      withSentence,
    );
  } catch (error) {
    // The means and the other analyses still stand where the design cannot be tested.
    if (!(error instanceof DataError)) throw error;
    table.note = `${error.message} ${error.remedy}`;
  }
  return table;
}

function withSentence(row: AnovaRow): AnovaEffect {
  const { factors, f, p, correctedP, epsilon, partialEtaSquared } = row;
  const name = factors.join(' × ');
  if (f === null || p === null) return { ...row, sentence: `${name}: no error variance, so no test.` };
  const degrees = [row.df, row.errorDf]
    .map((df) => (epsilon === null ? df : fixed(df * epsilon, 2)))
    .join(', ');
  const size = `partial η² = ${fixed(partialEtaSquared as number, 2)}`;
  const correction = epsilon === null ? '' : ' (Greenhouse–Geisser)';
  return {
    ...row,
    sentence: `${name}: F(${degrees}) = ${fixed(f, 2)}, ${describeP(correctedP ?? p)}${correction}, ${size}.`,
  };
}
