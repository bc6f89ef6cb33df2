export { analysePeople, groupsBy } from './analyse-people';
export { drawnCurve } from './drawn-curve';
export { summariseHumans } from './humans';
export { observe, prepare, requireBothClasses, type Observer, type Prepared } from './observers';
export {
  describeCorrection,
  oneConditionParameters,
  peopleParameters,
  type PeopleParameters,
} from './parameters';
export { detectionOf } from './participant';
export type * from './result';
