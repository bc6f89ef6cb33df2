import { findDisagreements } from '@likeness/analyses/disagreement';
import type { disagreementRun } from '@likeness/store/run-kinds';
import type { Job } from '../job';
import { jobOnTrials } from '../trials/load-ratings';

export default jobOnTrials(findDisagreements) satisfies Job<typeof disagreementRun>;
