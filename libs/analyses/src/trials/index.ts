export type * from './ratings';
