import { randomUUID } from 'node:crypto';
import { insertRows, type Stimulus, type Transaction } from '@likeness/store/database';
import { findDesign } from '@likeness/store/design';
import { saveFile } from '@likeness/store/files';
import { savePendingPairSet, type NewPair } from '@likeness/store/pairs';
import type { prepareStimuliRun } from '@likeness/store/run-kinds';
import type { Picture } from '../design/plan';
import { planNameVerification } from '../design/plan-name-verification';
import { planPairMatching } from '../design/plan-pair-matching';
import type { Job } from '../job';

const planners = { PAIR_MATCHING: planPairMatching, NAME_VERIFICATION: planNameVerification };

const job: Job<typeof prepareStimuliRun> = async ({ experiment: experimentId, revision }, context) => {
  const { store, projectId } = context;
  const design = await findDesign(store.db, projectId, experimentId);
  const { experiment, settings } = design;
  const { positions, lists, trials, newPairs } = await planners[experiment.task](design, context);

  const pictures = new Set(trials.flatMap(({ probe, target }) => (probe ? [probe, target] : target)));
  const stimuli: Stimulus[] = [];
  const stimulusIds = new Map<Picture | undefined, string>();
  for (const picture of pictures) {
    const file = await saveFile(
      store,
      projectId,
      await picture.draw({ width: settings.width, height: settings.height }),
    );
    picture.photoIds.forEach((photoId, index, { length }) => {
      const id = randomUUID();
      const previousId = stimulusIds.get(picture) ?? null;
      stimuli.push({ id, experimentId, photoId, previousId, fileId: index === length - 1 ? file.id : null });
      stimulusIds.set(picture, id);
    });
    context.onProgress(stimulusIds.size / pictures.size);
  }

  const newSet = newPairs && (await savePendingPairSet(store, { name: experiment.name }, newPairs));
  const newIds = new Map<NewPair | undefined, number | undefined>(
    newPairs?.map((pair, index) => [pair, newSet?.pairIds[index]]),
  );
  const presentations = trials.map(
    ({ list, position, pair, probe, target, cueId = null, cuePosition = null }) => ({
      ...{ experimentId, list, position, cueId, cuePosition },
      pairId: typeof pair === 'number' ? pair : (newIds.get(pair) ?? null),
      probeId: stimulusIds.get(probe) ?? null,
      targetId: stimulusIds.get(target),
    }),
  );

  async function commit(tx: Transaction): Promise<void> {
    const { count } = await tx.design.updateMany({
      where: { experimentId, revision, positions: null },
      data: { positions, lists },
    });
    // A later revision has a run of its own.
    if (count === 0) return;
    await insertRows(tx, 'Stimulus', stimuli);
    await insertRows(tx, 'Presentation', presentations);
    if (!newSet) return;
    await tx.pairSet.update({ where: { id: newSet.id }, data: { projectId } });
    await tx.experiment.update({ where: { id: experimentId }, data: { pairSetId: newSet.id } });
    await tx.pairSet.deleteMany({ where: { id: experiment.pairSetId, experiments: { none: {} } } });
  }
  return { result: { images: pictures.size }, commit };
};

export default job;
