export type * from './image';
export type * from './input-file';
export type * from './labels';
export type * from './landmarks';
export type * from './photos';
export type * from './scores';
export type * from './trials';
