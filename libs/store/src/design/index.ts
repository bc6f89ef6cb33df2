export { findDesign, findDesigns, type StoredDesign } from './find-design';
export { MAX_NAMES, MAX_TRIALS, type DesignSettings, type Question } from './settings';
