export { testAlgorithms } from './test-algorithms';
export type * from './types';
