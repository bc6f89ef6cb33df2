import { analyseFusion } from '@likeness/analyses/fusion';
import type { fusionRun } from '@likeness/store/run-kinds';
import type { Job } from '../job';
import { jobOnTrials } from '../trials/load-ratings';

export default jobOnTrials(analyseFusion) satisfies Job<typeof fusionRun>;
