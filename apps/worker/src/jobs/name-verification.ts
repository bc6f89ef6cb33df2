import { analyseNameVerification } from '@likeness/analyses/name-verification';
import type { nameVerificationRun } from '@likeness/store/run-kinds';
import type { Job } from '../job';
import { jobOnTrials } from '../trials/load-ratings';

export default jobOnTrials(analyseNameVerification) satisfies Job<typeof nameVerificationRun>;
