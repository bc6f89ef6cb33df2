// Every resolver class, and nothing else.
export { ProjectResolver } from './projects/project-resolver';
export { ProjectRunsResolver, RunResolver } from './runs/run-resolver';
export { PairResolver, PairSetPairsResolver } from './pairs/pair-resolver';
export { PairSetResolver, ProjectPairSetsResolver } from './pairs/pair-set-resolver';
export { AlgorithmResolver, ProjectAlgorithmsResolver } from './scores/algorithm-resolver';
export { RocResolver } from './scores/roc-resolver';
export { ScoreImportResolver } from './scores/score-import-resolver';
export { ProjectScoreSetsResolver, ScoreSetResolver } from './scores/score-set-resolver';
export { MemberResolver } from './accounts/member-resolver';
export { TokenResolver } from './accounts/token-resolver';
export { UserResolver } from './accounts/user-resolver';
export { ActivityResolver } from './activity/activity-resolver';
export { ExperimentResolver, ProjectExperimentsResolver } from './experiments/experiment-queries';
export { ExperimentMutations } from './experiments/experiment-mutations';
export { ParticipantResolver, ProjectParticipantsResolver } from './experiments/participant-queries';
export { ParticipantMutations } from './experiments/participant-mutations';
export { ProjectTrialsResolver, TrialResolver } from './trials/trial-queries';
export { TrialMutations } from './trials/trial-mutations';
export { TrialImportResolver } from './trials/import-resolver';
export { TrialAnalysesResolver } from './comparison/analyses-resolver';
export { IdentityResolver, ProjectIdentitiesResolver } from './identities/identity-resolver';
export { PhotoImportResolver } from './photos/photo-import-resolver';
export { PhotoResolver, ProjectPhotosResolver } from './photos/photo-resolver';
export { DesignMutations } from './design/design-mutations';
export { DesignResolver, ExperimentDesignResolver, ProjectDesignResolver } from './design/design-queries';
export { PairScoresResolver, PairSetScoresResolver } from './pairs/pair-scores-resolver';
export { PairSelectionResolver, PairSetSelectionResolver } from './pairs/pair-selection-resolver';
export { AlgorithmTestsResolver } from './scores/algorithm-tests-resolver';
export { GroupErrorsResolver } from './scores/group-errors-resolver';
export { IdentificationResolver } from './scores/identification-resolver';
export { ScoreAttributesResolver } from './scores/score-attributes-resolver';
export { ScorePreviewResolver } from './scores/score-preview-resolver';
export { MappingResolver } from './uploads/mapping-resolver';
export { ListedPairsResolver } from './design/listed-pairs-resolver';
export { DisagreementPhotosResolver } from './comparison/disagreement-photos';
export { IdentityChangesResolver } from './identities/identity-changes-resolver';
export { PhotoChangesResolver } from './photos/photo-changes-resolver';
export { LandmarkChangesResolver } from './landmarks/landmark-changes-resolver';
export { PhotoLandmarksResolver } from './landmarks/landmarks-resolver';
export { AverageChangesResolver } from './averages/average-changes-resolver';
export {
  AverageResolver,
  IdentityAverageResolver,
  ProjectAveragesResolver,
} from './averages/average-resolver';
export { AverageViewsResolver } from './averages/average-views-resolver';
export { DrawingResolver } from './averages/drawing-resolver';
export { MatcherResolver, MatcherScoresResolver } from './matchers/matcher-resolver';
export { ProjectStudiesResolver, StudyResolver } from './studies/study-queries';
export { StudyMutations } from './studies/study-mutations';
export { ContaminationTestResolver, ProjectContaminationResolver } from './contamination/test-queries';
export { ContaminationTestMutations } from './contamination/test-mutations';
export { ContaminationSuiteResolver } from './contamination/suite-resolver';
export { ContaminationPreviewResolver } from './contamination/preview-resolver';
export { MisfiledResolver, MisfiledResultResolver, PhotoFitResolver } from './misfiled/search-resolver';
export { PhotoDecisionResolver, ProjectDecisionsResolver } from './misfiled/decision-resolver';
export { ErasureResolver } from './erasure/erasure-resolver';
