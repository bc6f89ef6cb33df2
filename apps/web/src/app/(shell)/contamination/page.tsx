export { ContaminationPage as default } from '../../../contamination/contamination-page';
