export { analyseVariation, type VariationModel, type VariationResult } from './analyse-variation';
export { renderVariation, type Sliders } from './render-variation';
