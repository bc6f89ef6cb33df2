// Every resolver class, and nothing else.
export { ProjectResolver } from './projects/project-resolver';
export { ProjectRunsResolver, RunResolver } from './runs/run-resolver';
