export { AlgorithmPage as default } from '../../../scores/algorithm-page';
