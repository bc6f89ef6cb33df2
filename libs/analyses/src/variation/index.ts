export { analyseVariation, type VariationResult } from './analyse-variation';
export { renderVariation } from './render-variation';
