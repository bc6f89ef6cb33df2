export { drawFigure, type DrawOptions } from './draw-figure';
export type { Figure, Frame, LegendEntry, Panel } from './figure';
export { pens, type Style } from './pens';
export { themes } from './theme';

/** A PNG has this many pixels for each of the SVG's: over 400 dots an inch across a journal's page. */
export const pngScale = 4;
