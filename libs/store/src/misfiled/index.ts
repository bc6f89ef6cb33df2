export { decideOnPhoto, undoDecision } from './decisions';
