export { TestPage as default } from '../../../../contamination/test-page';
