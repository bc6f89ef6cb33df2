export { type CollectOptions, collectPhotos } from './collect-photos';
export { kindOf, stemOf } from './file-names';
export { lastingNames } from './lasting-names';
export { listFolder } from './list-folder';
