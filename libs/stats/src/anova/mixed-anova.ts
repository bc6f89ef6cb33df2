import { range, sum } from 'd3-array';
import { Matrix, solve } from 'ml-matrix';
import { fTestP } from '../distributions';
import { DataError } from '../errors';

export interface Factor {
  name: string;
  levels: number;
}

/** Cells are numbered with the last factor changing fastest. */
export interface AnovaDesign {
  within: Factor[];
  between: Factor[];
  /** Each has the number of its between cell, and a value for every within cell. */
  subjects: { cell: number; values: number[] }[];
}

export interface AnovaRow {
  /** One for a main effect, several for an interaction. */
  factors: string[];
  sumOfSquares: number;
  df: number;
  errorSumOfSquares: number;
  errorDf: number;
  /** Null where there is no error variance. */
  f: number | null;
  p: number | null;
  partialEtaSquared: number | null;
  /** Greenhouse and Geisser's correction, for within effects of more than one degree of freedom. */
  epsilon: number | null;
  correctedP: number | null;
}

/** Error below this share of the data's sum of squares is rounding, not variance. */
const ROUNDING = 1e-24;

/**
 * A full factorial ANOVA with Type III sums of squares, which test contrasts of unweighted cell means.
 * The rows come in the order of R's afex.
 */
export function mixedAnova({ within, between, subjects }: AnovaDesign): AnovaRow[] {
  const cells = range(between.reduce((count, { levels }) => count * levels, 1));
  requireReplicates(cells.length, subjects, between);
  const members = cells.map(
    (cell) => new Matrix(subjects.filter((s) => s.cell === cell).map((s) => s.values)),
  );
  const means = new Matrix(members.map((values) => values.mean('column')));
  const residuals = new Matrix(members.flatMap((values) => values.clone().center('column').to2DArray()));
  const meanVariance = Matrix.diag(members.map(({ rows }) => 1 / rows));
  const negligible = ROUNDING * sum(members, (values) => values.norm('frobenius') ** 2);

  return subsets(within).flatMap((withinTerm) => {
    const transform = termContrasts(within, withinTerm).transpose();
    const errors = residuals.mmul(transform);
    const errorProducts = errors.transpose().mmul(errors);
    const errorSumOfSquares = errorProducts.trace();
    const errorDf = (subjects.length - cells.length) * transform.columns;
    const testable = errorSumOfSquares > negligible;
    const epsilon =
      testable && transform.columns > 1
        ? errorSumOfSquares ** 2 / (transform.columns * errorProducts.norm('frobenius') ** 2)
        : null;

    return subsets(between)
      .filter((betweenTerm) => betweenTerm.length + withinTerm.length > 0)
      .map((betweenTerm) => {
        const contrasts = termContrasts(between, betweenTerm);
        const estimates = contrasts.mmul(means).mmul(transform);
        const covariance = contrasts.mmul(meanVariance).mmul(contrasts.transpose());
        const sumOfSquares = estimates.transpose().mmul(solve(covariance, estimates)).trace();
        const df = contrasts.rows * transform.columns;
        const f = testable ? sumOfSquares / df / (errorSumOfSquares / errorDf) : null;
        return {
          factors: [...betweenTerm, ...withinTerm].map(({ name }) => name),
          sumOfSquares,
          df,
          errorSumOfSquares,
          errorDf,
          f,
          p: f === null ? null : fTestP(f, df, errorDf),
          partialEtaSquared: testable ? sumOfSquares / (sumOfSquares + errorSumOfSquares) : null,
          epsilon,
          correctedP: f === null || epsilon === null ? null : fTestP(f, df * epsilon, errorDf * epsilon),
        };
      });
  });
}

function requireReplicates(cells: number, subjects: AnovaDesign['subjects'], between: Factor[]): void {
  if (subjects.length <= cells) {
    throw new DataError(
      `The ANOVA needs at least ${cells + 1} participants with complete data, and has ${subjects.length}.`,
      'Test more people, or use fewer factors.',
    );
  }
  if (new Set(subjects.map(({ cell }) => cell)).size < cells) {
    throw new DataError(
      `Some combinations of ${between.map(({ name }) => name).join(' and ')} have no participant.`,
      'Leave out one of these factors.',
    );
  }
}

/** Every term of a full factorial model, the smallest first, starting with the empty one. */
function subsets(factors: Factor[]): Factor[][] {
  return range(2 ** factors.length)
    .map((bits) => factors.filter((_, index) => bits & (1 << index)))
    .sort((a, b) => a.length - b.length);
}

/** Orthonormal rows that contrast the levels of the term's factors and average over the others. */
function termContrasts(factors: Factor[], term: Factor[]): Matrix {
  return factors
    .map((factor) =>
      term.includes(factor)
        ? helmert(factor.levels)
        : Matrix.ones(1, factor.levels).div(factor.levels ** 0.5),
    )
    .reduce((product, next) => product.kroneckerProduct(next), Matrix.ones(1, 1));
}

function helmert(levels: number): Matrix {
  return new Matrix(
    range(1, levels).map((k) =>
      range(levels).map((level) => (level < k ? -1 : level === k ? k : 0) / Math.sqrt(k * (k + 1))),
    ),
  );
}
