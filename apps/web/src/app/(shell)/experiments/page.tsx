export { ExperimentsPage as default } from '../../../experiments/experiments-page';
