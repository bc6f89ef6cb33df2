export { cancelRun, failRun, finishRun, type RunOutcome } from './end-run';
export { hashOf } from './hash-of';
export { claimRun, heartbeat, requeueAbandonedRuns, requeueRun, setBack } from './lease';
export {
  isOutOfDate,
  queueRun,
  requestRun,
  rerun,
  resultOf,
  withoutResult,
  type RunRow,
} from './request-run';
export { runOf, type RunKind } from './run-kind';
