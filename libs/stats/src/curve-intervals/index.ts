export { delongError } from './delong';
export { identityError } from './identity-error';
export * from './interval';
export { planIdentityResamples, ratesInIdentityResamples } from './resample-identities';
export { aucsInPairResamples, ratesInPairResamples } from './resample-pairs';
