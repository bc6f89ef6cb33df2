export { photoFinder, type NamedPhoto } from './find-by-name';
export { nameFinder } from './name-finder';
export {
  byCommonestScheme,
  countPeopleWithPhotos,
  photosFingerprint,
  usablePhotos,
  type UsablePhoto,
} from './usable-photos';
export { addLandmarks, roundedPoints } from './add-landmarks';
export { deletePhotos } from './delete-photos';
export { flagCopies } from './flag-copies';
export { namesInScores, type Mention } from './names-in-scores';
