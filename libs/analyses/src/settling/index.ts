export { type SettlingResult, watchSettling } from './watch-settling';
