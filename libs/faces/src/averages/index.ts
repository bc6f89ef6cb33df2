export { type Average, averageOf, finishAverage, type FinishOptions, wearTexture } from './finish-average';
export { loadedInTurn, photosAhead } from './loaded-in-turn';
export { relight } from './relight';
export { type AverageSum, changeSum, emptySum, type WarpedPhoto } from './running-sum';
export { TextureSum } from './texture-sum';
export { RunningAverage } from './running-average';
