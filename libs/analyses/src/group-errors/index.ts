export { analyseGroupErrors, type GroupErrorsOptions } from './analyse-group-errors';
export type * from './types';
