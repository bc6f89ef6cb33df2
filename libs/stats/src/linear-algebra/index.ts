export { largestEigenpairs, type Eigenpair } from './eigen';
export { dot, dotProducts, meanRow, squaredDistance, zeroRows, type Rows } from './products';
