export { photoFinder, type NamedPhoto } from './find-by-name';
export { nameFinder, type NameFinder } from './name-finder';
export {
  byCommonestScheme,
  photosFingerprint,
  usablePhotos,
  type PhotoSubset,
  type UsablePhoto,
} from './usable-photos';
