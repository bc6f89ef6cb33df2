export { pcaOfGram } from './gram-pca';
export { principalComponents } from './principal-components';
