// Each plot takes only the fields that it draws, so an analysis's result and a GraphQL answer both fit.
export {
  comparisonFigure,
  effectFigure,
  panelsOf,
  participantsFigure,
  type HumanSummary,
} from './comparison';
export {
  dPrimeFigure,
  fatigueFigure,
  fusionFigure,
  nameVerificationFigure,
  reactionTimeFigure,
} from './experiment';
export { detFigure, rocFigure, type FarScale, type RocCurve } from './roc';
export { distributionFigure, groupErrorsFigure, leaderboardFigure, rankFigure } from './scores';
export {
  contaminationCurvesFigure,
  contaminationFigure,
  convergenceFigure,
  misfitFigure,
  outsideMatcherFigure,
  probeKindName,
  recognitionFigure,
  recognitionRocFigure,
  simulationFigure,
  studyFigure,
} from './studies';
