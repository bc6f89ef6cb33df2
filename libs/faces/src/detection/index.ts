export { type DetectedFace, detectFaces, detectInPhoto } from './detect-faces';
export { embedFace } from './embed-face';
