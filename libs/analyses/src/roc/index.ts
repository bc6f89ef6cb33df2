export { analyseRoc, DEFAULT_FARS } from './analyse-roc';
export type * from './types';
