export { MisfiledPage as default } from '../../../misfiled/misfiled-page';
