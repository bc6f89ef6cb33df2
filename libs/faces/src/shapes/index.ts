export { type Alignment, ALIGNMENTS, commonScheme, compareShapes, meanShape } from './mean-shape';
export { findMirrored, isMirrored } from './mirrored';
export { type Anchors, anchorsOf, schemeNamed } from './schemes';
export {
  alignTo,
  boundsOf,
  centroid,
  fitSimilarity,
  procrustesDistance,
  rescaled,
  type Similarity,
  transformed,
} from './similarity';
export { doubtsAbout, REVIEW_REASONS, reviewReasons } from './review';
export { placeTemplate, TYPICAL_FACE } from './place-template';
