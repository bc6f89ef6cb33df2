export { analyseGroupErrors } from './analyse-group-errors';
export type * from './types';
