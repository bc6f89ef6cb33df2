export { MembersPage as default } from '../../../accounts/members-page';
