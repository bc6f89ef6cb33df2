export { type DetectedFace, detectFaces } from './detect-faces';
export { embedFace } from './embed-face';
