export { PersonPage as default } from '../../../../identities/person-page';
