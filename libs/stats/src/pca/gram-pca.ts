import { dotProducts, largestEigenpairs, meanRow, scaled, zeroRows, type Rows } from '../linear-algebra';

interface GramPca {
  /** The samples' variance along each component, largest first. */
  variances: number[];
  totalVariance: number;
  /** For each component, the unit vector that is proportional to the samples' scores on it. */
  loadings: Float64Array[];
  /** Scores in standard deviations, from each new item's dot products with the samples. */
  whiten(products: Rows): Float64Array[];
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
 * It keeps at most `count` components, and fewer where the samples span fewer.
 * With `overwrite`, `gram` is centred where it lies.
 */
export function pcaOfGram(gram: Float64Array[], count: number, { overwrite = false } = {}): GramPca {
  const size = gram.length;
  const columnMeans = meanRow(gram);

  function centre(products: Rows, centred = zeroRows(products.length, size)): Float64Array[] {
    products.forEach((row, i) => centreRow(row, columnMeans, centred[i]));
    return centred;
  }

  const centred = centre(gram, overwrite ? gram : undefined);
  const trace = centred.reduce((sum, row, i) => sum + row[i], 0);
  const pairs = largestEigenpairs(centred, Math.min(count, size - 1)).filter(
    ({ value }) => trace > 0 && value > leastShare * trace,
  );
  const degrees = Math.max(1, size - 1);
  const projection = pairs.map(({ value, vector }) => scaled(vector, Math.sqrt(degrees) / value));
  return {
    variances: pairs.map(({ value }) => value / degrees),
    totalVariance: trace / degrees,
    loadings: pairs.map(({ vector }) => vector),
    whiten: (products) => dotProducts(products === gram ? centred : centre(products), projection),
  };
}
