export { simulateMatchingProject, type MatchingProject, type SimulatedExperiment } from './matching-project';
