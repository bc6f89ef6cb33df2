export { csvLine, toCsv } from '../csv';
export { parseNumber } from './cells';
export { findColumn, requireColumn } from './header';
export { labelAt, labelsOf } from './labels';
export { limits } from './limits';
export { readTable, type Table } from './open-table';
export { decodeText, readText } from './text';
