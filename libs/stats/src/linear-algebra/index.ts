export { largestEigenpairs } from './eigen';
export { dot, dotProducts, euclideanDistances, meanRow, scaled, zeroRows, type Rows } from './products';
export { Covariances } from './covariances';
