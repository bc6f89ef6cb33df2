export type * from './result';
export { simulationParameters, type SimulationParameters } from './parameters';
export { studySimulation } from './simulation';
