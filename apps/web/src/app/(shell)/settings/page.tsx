export { SettingsPage as default } from '../../../projects/settings-page';
