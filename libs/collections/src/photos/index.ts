export { loadAlignedCollection } from './load-aligned-collection';
export { loadCollection } from './load-collection';
export type { ProjectStore } from './project-store';
export { templatesFor, type Templates } from './templates';
export { decodeOriginal, warpOf } from './warps';
