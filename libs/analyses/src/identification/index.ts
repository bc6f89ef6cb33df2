export { analyseIdentification } from './analyse-identification';
export type * from './types';
