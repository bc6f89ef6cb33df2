export { mixedAnova, type AnovaDesign, type AnovaRow, type Factor } from './mixed-anova';
