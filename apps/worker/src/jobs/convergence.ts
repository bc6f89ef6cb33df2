import { studyConvergence } from '@likeness/analyses/convergence';
import { enlist } from '@likeness/analyses/study-design';
import { convergenceRows } from '@likeness/analyses/study-images';
import { loadForDrawing } from '@likeness/collections/studies';
import type { convergenceRun } from '@likeness/store/run-kinds';
import type { Job } from '../job';
import { imageFiles } from '../studies/image-files';
import { prepareStudy } from '../studies/prepare-study';

const PEOPLE_DRAWN = 24;

const job: Job<typeof convergenceRun> = async ({ aligned, ...parameters }, context) => {
  const { collection, onProgress } = await prepareStudy(context, { aligned });
  const result = studyConvergence(collection, parameters, { onProgress });
  const { people } = enlist(collection, parameters.referencePhotos, { leastPeople: 1 });
  const { files, images } = await imageFiles(people.slice(0, PEOPLE_DRAWN), async ({ identity, photos }) => {
    const own = await loadForDrawing(
      context,
      photos.map(({ id }) => id),
      aligned,
    );
    return convergenceRows(own, parameters, [identity]);
  });
  return { result: { ...result, images }, files };
};

export default job;
