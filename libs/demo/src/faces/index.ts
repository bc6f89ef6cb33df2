export { syntheticPhotos, type SyntheticPhoto } from './synthetic-photos';
