export type * from './result';
export { recognitionParameters, type RecognitionParameters } from './parameters';
export { studyRecognition } from './recognition';
