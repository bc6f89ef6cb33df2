export { largestEigenpairs, type Eigenpair } from './eigen';
export { dot, dotProducts, euclideanDistances, meanRow, zeroRows, type Rows } from './products';
