export { NotFound as default } from '../shell/failure';
