export { ComparisonPage as default } from '../../../comparison/comparison-page';
