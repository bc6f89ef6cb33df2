export { type Average, averageOf, finishAverage, wearTexture } from './finish-average';
export { loadedInTurn, photosAhead } from './loaded-in-turn';
export { relight } from './relight';
export { changeSum, emptySum, type WarpedPhoto } from './running-sum';
export { TextureSum } from './texture-sum';
export { RunningAverage } from './running-average';
