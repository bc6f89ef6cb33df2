export { PhotosPage as default } from '../../../../photos/photos-page';
