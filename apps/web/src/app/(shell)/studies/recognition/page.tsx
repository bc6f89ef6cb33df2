export { RecognitionPage as default } from '../../../../studies/recognition-page';
