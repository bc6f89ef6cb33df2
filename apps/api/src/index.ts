export { startApi } from './server/start-api';
export { signInLink } from './access/sign-in-route';
export * as routes from './routes';
