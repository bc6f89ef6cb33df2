import { studyIntruders, type PhotoFit } from '@likeness/analyses/intruders';
import type { intrudersRun, StoredFit } from '@likeness/store/run-kinds';
import type { Job } from '../job';
import { prepareStudy } from '../studies/prepare-study';

const job: Job<typeof intrudersRun> = async ({ aligned, ...parameters }, context) => {
  const people = await context.store.db.identity.findMany({ where: { projectId: context.projectId } });
  const ids = new Map<string | null, string>(people.map(({ id, name }) => [name, id]));
  const { collection, onProgress } = await prepareStudy(context, {
    aligned,
    matcher: parameters.matcher,
    averages: false,
  });
  const result = await studyIntruders(collection, parameters, { onProgress });
  const withIds = (fits: PhotoFit[]): StoredFit[] =>
    fits.map((fit) => ({ ...fit, resemblesId: ids.get(fit.resembles) ?? null }));
  const byPerson = result.byPerson.map(({ identity, photos }) => ({ identity, photos: withIds(photos) }));
  return { result: { ...result, suspects: withIds(result.suspects), byPerson } };
};

export default job;
