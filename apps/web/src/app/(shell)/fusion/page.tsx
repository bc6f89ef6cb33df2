export { FusionPage as default } from '../../../comparison/fusion-page';
