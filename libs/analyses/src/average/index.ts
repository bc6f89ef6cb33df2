export { averagePhotos, type AverageResult, type LeftOut } from './average-photos';
export { loadFor, type PhotoSource } from './photo-source';
