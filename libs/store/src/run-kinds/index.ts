// Every kind of run, and nothing else but types.
export * from './sweep';
export * from './import-scores';
export * from './score-analyses';
export * from './trials';
export * from './photos';
export * from './prepare-stimuli';
export * from './pairs';
export * from './averages';
export * from './studies';
