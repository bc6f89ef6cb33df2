export { holm } from './holm';
export { normalCdf, normalQuantile } from './normal';
export { fTestP, tQuantile, tTestP } from './t-and-f';
