import { randomUUID } from 'node:crypto';
import { readTrials } from '@likeness/formats/trials';
import { DataError } from '@likeness/stats/errors';
import type { Transaction } from '@likeness/store/database';
import type { Problem } from '@likeness/store/errors';
import { openUploads } from '@likeness/store/files';
import { savePendingPairSet } from '@likeness/store/pairs';
import type { importTrialsRun } from '@likeness/store/run-kinds';
import { findScoreSets, loadScoreTables } from '@likeness/store/scores';
import { sum } from 'd3-array';
import { progressBetween, type Job } from '../job';
import { checkAgainstPairSet, checkAgainstScores } from '../trials/check-incoming';
import { findSourceOfPairs, findTarget, freeName, matchStoredPairs } from '../trials/import-target';
import { sortIncoming } from '../trials/incoming-trials';
import { savePendingParticipants } from '../trials/save-incoming';

function refusal(files: { name: string }[], problems: Problem[], ...alternative: string[]): DataError {
  const place = files.length > 1 ? `${files[0].name} and the other files` : files[0].name;
  return new DataError(
    `${place}: ${problems.map(({ message }) => message).join(' ') || 'there are no trials.'}`,
    [...problems.map(({ remedy }) => remedy), ...alternative].join(' ') ||
      'Check which rows the mapping keeps.',
  );
}

const job: Job<typeof importTrialsRun> = async (parameters, context) => {
  const { store, projectId } = context;
  const { db } = store;
  const { uploads, mapping, task, chosenBy } = parameters;
  const files = await openUploads(store, projectId, uploads);
  const table = await readTrials(files, mapping);
  const incoming = sortIncoming(table, mapping.scale);
  if (incoming.participants.length === 0) throw refusal(files, incoming.problems);

  const { experiment, newcomers } = await findTarget(db, projectId, parameters, incoming.participants);
  const experimentId = experiment?.id ?? randomUUID();
  const name = experiment?.name ?? parameters.experiment ?? (await freeName(db, projectId, files));
  const target = {
    experimentId,
    experiment: name,
    repeatedParticipants: incoming.participants.length - newcomers.length,
  };
  const dropUploads = (tx: Transaction): Promise<unknown> =>
    tx.upload.deleteMany({ where: { id: { in: uploads } } });
  if (newcomers.length === 0) {
    const warnings = [`To read these trials in another way, first delete the experiment "${name}".`];
    return { result: { ...target, participants: 0, trials: 0, warnings }, commit: dropUploads };
  }

  const source =
    experiment?.pairSetId ?? (await findSourceOfPairs(db, projectId, parameters.pairSet, incoming.pairs));
  const ownsPairs = experiment?.ownsPairs ?? source === null;
  const stored = source
    ? await matchStoredPairs(db, source, incoming.pairs, { eitherWayRound: !ownsPairs })
    : [];
  const inPairSet = checkAgainstPairSet(incoming, stored, { mayGrow: ownsPairs });
  const inScores = checkAgainstScores(
    table,
    incoming,
    await loadScoreTables(store, await findScoreSets(db, projectId)),
  );
  const problems = [...inScores.problems, ...inPairSet.problems];
  const participants = newcomers
    .map((each) => ({
      ...each,
      trials: each.trials.filter((row) => !inPairSet.refused.has(incoming.ratings.trials.pair[row])),
    }))
    .filter(({ trials }) => trials.length > 0);
  if (participants.length === 0) throw refusal(files, problems);
  if (problems.length > 0 && !parameters.skipBadTrials) {
    throw refusal(files, problems, 'Or choose to go on without them (--skip-bad-trials).');
  }

  const newPairs = incoming.pairs.filter((_, pair) => ownsPairs && !stored[pair]);
  const pending = await savePendingPairSet(store, { name: `Pairs of ${name}` }, newPairs);
  let next = 0;
  const ids = incoming.pairs.map((_, pair) => stored[pair]?.id ?? pending.pairIds[next++]);
  const participantIds = await savePendingParticipants(
    store,
    incoming,
    participants,
    { ids, stored },
    progressBetween(context, 0.1, 1),
  );
  const learned = (truth: boolean): number[] =>
    ids.filter((_, pair) => stored[pair]?.same === null && incoming.pairs[pair].same === truth);

  return {
    result: {
      ...target,
      participants: participants.length,
      trials: sum(participants, ({ trials }) => trials.length),
      warnings: [...(table.warnings ?? []), ...problems.map(({ message }) => message), ...inScores.warnings],
    },
    // Where another import has taken a name meanwhile this fails, and the next attempt finds what that one added.
    async commit(tx) {
      if (source) {
        await tx.pair.updateMany({ where: { pairSetId: pending.id }, data: { pairSetId: source } });
        await tx.pairSet.delete({ where: { id: pending.id } });
        await tx.$executeRaw`UPDATE "Pair" SET same = id = ANY(${learned(true)}) WHERE id = ANY(${[...learned(true), ...learned(false)]})`;
      } else {
        await tx.pairSet.update({ where: { id: pending.id }, data: { projectId } });
      }
      if (!experiment) {
        const pairSetId = source ?? pending.id;
        await tx.experiment.create({
          data: { id: experimentId, projectId, name, task, chosenBy, pairSetId, ownsPairs, ...mapping.scale },
        });
      } else if (chosenBy) {
        await tx.experiment.update({ where: { id: experimentId }, data: { chosenBy } });
      }
      await tx.$executeRaw`UPDATE "Participant" SET "experimentId" = ${experimentId} WHERE id = ANY(${participantIds})`;
      await dropUploads(tx);
    },
  };
};

export default job;
