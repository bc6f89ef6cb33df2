// Every kind of run, and nothing else but types.
export * from './sweep';
