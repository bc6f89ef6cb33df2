export { ReviewPage as default } from '../../../landmarks/review-page';
