import { studyRecognition } from '@likeness/analyses/recognition';
import type { recognitionRun } from '@likeness/store/run-kinds';
import type { Job } from '../job';
import { prepareStudy } from '../studies/prepare-study';

const job: Job<typeof recognitionRun> = async ({ aligned, ...parameters }, context) => {
  const { collection, onProgress } = await prepareStudy(context, { aligned, matcher: parameters.matcher });
  return { result: await studyRecognition(collection, parameters, { onProgress }) };
};

export default job;
