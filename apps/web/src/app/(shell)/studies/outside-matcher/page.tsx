export { OutsideMatcherPage as default } from '../../../../studies/outside-matcher-page';
