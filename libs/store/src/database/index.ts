export * from '../generated/client';
export { connect, type Database, type Transaction } from './connect';
export { insertRows } from './insert-rows';
export { inTransaction } from './in-transaction';
export { applyMigrations, migrationNames } from './migrate';
