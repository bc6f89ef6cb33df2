export { diskStore } from './disk-store';
export type { FileStore } from './file-store';
export { collectGarbage, isReferenced } from './garbage';
export { saveFile, sha256Of, type SavedFile } from './save-file';
export { sweepScratch, withScratchFolder } from './scratch';
export { findUploads, openUploads } from './uploads';
