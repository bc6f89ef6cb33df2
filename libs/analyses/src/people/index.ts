export { analysePeople, groupsBy } from './analyse-people';
export { drawnCurve } from './drawn-curve';
export { summariseHumans } from './humans';
export { observe, prepare, type Observer, type Prepared } from './observers';
export { describeCorrection, peopleParameters, type PeopleParameters } from './parameters';
export { detectionOf } from './participant';
export type * from './result';
