export { UploadPage as default } from '../../../upload/upload-page';
