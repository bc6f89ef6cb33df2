export { EditorPage as default } from '../../../../landmarks/editor-page';
