export { ParticipantsPage as default } from '../../../experiments/participants-page';
