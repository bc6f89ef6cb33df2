export * from '../generated/client';
export { connect, type Database, type Transaction } from './connect';
export { insertRows } from './insert-rows';
export { migrate } from './migrate';
