import { studyContamination } from '@likeness/analyses/contamination';
import { contaminationRows } from '@likeness/analyses/study-images';
import { loadForDrawing } from '@likeness/collections/studies';
import { withNames } from '@likeness/store/contamination';
import type { contaminationRun } from '@likeness/store/run-kinds';
import type { Job } from '../job';
import { imageFiles } from '../studies/image-files';
import { prepareStudy } from '../studies/prepare-study';

const PEOPLE_IN_REPORT = 4;

const job: Job<typeof contaminationRun> = async (test, context) => {
  const { aligned, ...parameters } = await withNames(context.store.db, context.projectId, test);
  const { collection, onProgress } = await prepareStudy(context, { aligned, matcher: parameters.matcher });
  const result = await studyContamination(collection, parameters, { onProgress });
  const { files, images } = await imageFiles(result.byPerson.slice(0, PEOPLE_IN_REPORT), async (person) => {
    const shown = await loadForDrawing(
      context,
      [...person.example.base, ...person.example.intruders],
      aligned,
    );
    return contaminationRows(shown, { ...result, byPerson: [person] });
  });
  return { result: { ...result, images }, files };
};

export default job;
