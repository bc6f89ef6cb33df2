// Needs Node: the dashboard draws with ../figure instead.
export { figureSvg } from './figure-svg';
export { writeFigure } from './write-figure';
