export { type Alignment, ALIGNMENTS, commonScheme, compareShapes, meanShape } from './mean-shape';
export { findMirrored, isMirrored } from './mirrored';
export { type Anchors, anchorsOf, type Feature, type Scheme, schemeNamed } from './schemes';
export {
  alignTo,
  boundsOf,
  centroid,
  fitSimilarity,
  procrustesDistance,
  rescaled,
  scaleOf,
  type Similarity,
  transformed,
} from './similarity';
export { doubtsAbout, REVIEW_REASONS, type ReviewReason, reviewReasons } from './review';
export { placeTemplate, type ThreeClicks, TYPICAL_FACE } from './place-template';
