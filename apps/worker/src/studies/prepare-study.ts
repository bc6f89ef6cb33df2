import { loadForStudy, type StudyLoading } from '@likeness/collections/studies';
import { needsEmbeddings, type Collection } from '@likeness/faces/matchers';
import { progressBetween, type JobContext } from '../job';

/** Loads the photos, and gives the rest of the run's progress to the study. */
export async function prepareStudy(
  context: JobContext,
  loading: StudyLoading,
): Promise<{ collection: Collection; onProgress: JobContext['onProgress'] }> {
  const share = loading.matcher && needsEmbeddings(loading.matcher) ? 0.5 : 0.15;
  return {
    collection: await loadForStudy(context, { ...loading, onProgress: progressBetween(context, 0, share) }),
    onProgress: progressBetween(context, share, 1),
  };
}
