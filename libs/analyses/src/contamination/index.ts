export type * from './result';
export { studyContamination } from './contamination';
export { contaminationParameters, type ContaminationParameters, INTRUDER_RULES } from './parameters';
export { previewContamination } from './preview';
export { PAPER_SHARE } from './text';
