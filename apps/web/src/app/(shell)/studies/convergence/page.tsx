export { ConvergencePage as default } from '../../../../studies/convergence-page';
