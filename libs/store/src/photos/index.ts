export { photoFinder, type NamedPhoto } from './find-by-name';
export { nameFinder, type NameFinder } from './name-finder';
export {
  byCommonestScheme,
  countPeopleWithPhotos,
  photosFingerprint,
  usablePhotos,
  type PhotoSubset,
  type UsablePhoto,
} from './usable-photos';
export { addLandmarks, roundedPoints, type NewLandmarks } from './add-landmarks';
export { deletePhotos } from './delete-photos';
export { flagCopies } from './flag-copies';
export { namesInScores, type Mention } from './names-in-scores';
