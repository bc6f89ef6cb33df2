export { toCsv } from '../csv';
export { findColumn } from './header';
export { labelAt, labelsOf } from './labels';
export { readTable, type Table } from './open-table';
