export { averagePhotos } from './average-photos';
export { loadFor } from './photo-source';
