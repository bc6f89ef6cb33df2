export {
  alignedLandmarks,
  type Collection,
  drawFace,
  type DrawnFace,
  type Face,
  type StudyPhoto,
  studyTemplates,
} from './collection';
export { createMatcher, type MatcherKind, MATCHERS, needsEmbeddings } from './create-matcher';
export type { Matcher, Scorer } from './matcher';
export { TextureSpace, textureSpaceOf } from './texture-space';
export { preparePhoto } from './prepare-photo';
