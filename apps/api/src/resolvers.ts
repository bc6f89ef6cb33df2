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
