export { ExperimentPage as default } from '../../../../experiments/experiment-page';
