import { analysePeople } from '@likeness/analyses/people';
import type { peopleRun } from '@likeness/store/run-kinds';
import type { Job } from '../job';
import { jobOnTrials } from '../trials/load-ratings';

export default jobOnTrials(analysePeople) satisfies Job<typeof peopleRun>;
