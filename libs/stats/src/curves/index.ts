export { areaUnder, auc } from './auc';
export { classSizes, curveUpTo, rocPoints, type Curve } from './curve';
export { equalErrorRate } from './equal-error-rate';
export { firstIndex } from './first-index';
export { interpolatedRate, rateAtFar, type RateAtFar } from './rate-at-far';
export { rocCurve } from './roc-curve';
export { influence } from './influence';
