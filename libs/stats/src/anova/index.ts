export { mixedAnova, type AnovaDesign, type AnovaRow } from './mixed-anova';
