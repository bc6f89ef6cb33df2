// Every kind of run, and nothing else but types.
export * from './averages';
export * from './design';
export * from './pairs';
export * from './photos';
export * from './scores';
export * from './studies';
export * from './sweep';
export * from './trials';
export * from './erasure';
