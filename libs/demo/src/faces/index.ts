export { syntheticPhotos, type SyntheticPhoto, type SyntheticPhotoOptions } from './synthetic-photos';
