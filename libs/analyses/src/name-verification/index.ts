export {
  analyseNameVerification,
  nameVerificationParameters,
  type NameVerificationParameters,
} from './analyse-name-verification';
export type * from './result';
