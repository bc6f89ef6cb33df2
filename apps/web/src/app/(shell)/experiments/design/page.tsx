export { DesignPage as default } from '../../../../design/design-page';
