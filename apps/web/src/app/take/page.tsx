export { TakePage as default } from '../../participation/take-page';
