export { SimulationPage as default } from '../../../../studies/simulation-page';
