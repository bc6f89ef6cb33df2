export { PairsPage as default } from '../../../pairs/pairs-page';
