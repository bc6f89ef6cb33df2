export { prepareErasure } from './erase';
export { previewErasure, type ErasurePreview } from './preview';
export { purge } from './purge';
