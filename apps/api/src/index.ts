export { startApi, type ApiOptions, type RunningApi } from './server/start-api';
export { signInLink } from './access/sign-in-route';
