export { checkFiles, type FileCheck } from './check';
export { MissingFile, type FileStore } from './file-store';
export { collectGarbage, REFERENCED_FILES } from './garbage';
export { LocalCopies } from './local-copies';
export { s3SettingsFrom } from './s3-settings';
export { saveFile, sha256Of } from './save-file';
export { sweepScratch, withScratchFolder } from './scratch';
export { findUploads, openUploads } from './uploads';
