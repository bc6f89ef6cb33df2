export { toDisplayedFrame } from './displayed-frame';
export { type NamedLandmarks, withScheme } from './identify-scheme';
export { parsePts, writePts } from './pts';
export { readLandmarkFile } from './read-landmark-file';
export { parseTem, writeTem } from './tem';
