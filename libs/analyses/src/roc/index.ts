export { analyseRoc, DEFAULT_FARS } from './analyse-roc';
export { requireDirection } from './direction';
export type * from './types';
