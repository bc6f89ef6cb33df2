import { analyseExperiment } from '@likeness/analyses/experiment';
import type { experimentRun } from '@likeness/store/run-kinds';
import type { Job } from '../job';
import { jobOnTrials } from '../trials/load-ratings';

export default jobOnTrials(analyseExperiment) satisfies Job<typeof experimentRun>;
