export { findExport } from './find-export';
