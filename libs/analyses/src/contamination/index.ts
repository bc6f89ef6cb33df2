export type * from './result';
export { studyContamination } from './contamination';
export { contaminationParameters, type ContaminationParameters, INTRUDER_RULES } from './parameters';
export { type ContaminationPreview, previewContamination } from './preview';
