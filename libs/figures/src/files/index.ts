// Needs Node: the dashboard draws with ../figure instead.
export { figureSvg } from './figure-svg';
export { figurePng, writeFigure } from './write-figure';
