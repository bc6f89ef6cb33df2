export { pcaOfGram, whiten } from './gram-pca';
export { pcaInBackground } from './pca-in-background';
export { principalComponents } from './principal-components';
