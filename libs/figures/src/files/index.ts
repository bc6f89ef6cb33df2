// The only folder of this library that needs Node.
export { figureSvg } from './figure-svg';
export { figurePng, writeFigure } from './write-figure';
