export { missingFrom, withNames } from './references';
