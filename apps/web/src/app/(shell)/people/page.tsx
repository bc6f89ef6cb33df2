export { PeoplePage as default } from '../../../identities/people-page';
