export type * from './result';
export { studyIntruders } from './intruders';
export { intrudersParameters, type IntrudersParameters } from './parameters';
