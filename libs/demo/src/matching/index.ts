export { simulateMatchingProject } from './matching-project';
