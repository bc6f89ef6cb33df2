export { prepareErasure } from './erase';
export { previewErasure } from './preview';
export { purge } from './purge';
