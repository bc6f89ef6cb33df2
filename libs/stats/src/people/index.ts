export { aucDeletions, localUnits, type AucDeletions, type LocalUnits } from './auc-deletions';
export { estimateMean, testDifference } from './means';
export { RandomReaders, type ReaderEffect } from './random-readers';
export { denseRanks, onScaleOf, rank, relativeRanks, type Ranking } from './ranking';
export { FAR_GRID, resampledBand, verificationRates } from './rates-on-grid';
export { corrections, signalDetection, type Correction } from './signal-detection';
