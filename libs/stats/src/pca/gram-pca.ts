import { dotProducts, largestEigenpairs, meanRow, scaled, zeroRows, type Rows } from '../linear-algebra';

/** Plain data, so that a thread can return it. */
export interface GramPca {
  /** The samples' variance along each component, largest first. */
  variances: number[];
  totalVariance: number;
  /** For each component, the unit vector that is proportional to the samples' scores on it. */
  loadings: Float64Array[];
  /** Each sample's scores, in standard deviations. */
  scores: Float64Array[];
  columnMeans: Float64Array;
  projection: Float64Array[];
}

/** Components under this share of the total variance are rounding error, which whitening would magnify. */
const leastShare = 1e-6;

function centreRow(row: ArrayLike<number>, columnMeans: Float64Array, out: Float64Array): void {
  let sum = 0;
  for (let j = 0; j < out.length; j++) sum += row[j] - columnMeans[j];
  const mean = sum / out.length;
  for (let j = 0; j < out.length; j++) out[j] = row[j] - columnMeans[j] - mean;
}

/**
 * PCA from the samples' dot products with each other, so that its cost does not depend on their length.
 * It keeps at most `count` components, and fewer where the samples span fewer. It overwrites `gram`.
 */
export function pcaOfGram(gram: Float64Array[], count: number): GramPca {
  const columnMeans = meanRow(gram);
  for (const row of gram) centreRow(row, columnMeans, row);
  const trace = gram.reduce((sum, row, i) => sum + row[i], 0);
  const pairs = largestEigenpairs(gram, Math.min(count, gram.length - 1)).filter(
    ({ value }) => trace > 0 && value > leastShare * trace,
  );
  const degrees = Math.max(1, gram.length - 1);
  const projection = pairs.map(({ value, vector }) => scaled(vector, Math.sqrt(degrees) / value));
  return {
    variances: pairs.map(({ value }) => value / degrees),
    totalVariance: trace / degrees,
    loadings: pairs.map(({ vector }) => vector),
    scores: dotProducts(gram, projection),
    columnMeans,
    projection,
  };
}

/** Scores in standard deviations, from each new item's dot products with the samples. */
export function whiten({ columnMeans, projection }: GramPca, products: Rows): Float64Array[] {
  const centred = zeroRows(products.length, columnMeans.length);
  products.forEach((row, i) => centreRow(row, columnMeans, centred[i]));
  return dotProducts(centred, projection);
}
