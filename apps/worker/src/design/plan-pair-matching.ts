import { readFile } from 'node:fs/promises';
import { decodeImage, encodeStimulus } from '@likeness/formats/images';
import { DataError } from '@likeness/stats/errors';
import { seededRandom } from '@likeness/stats/random';
import { MAX_TRIALS, type StoredDesign } from '@likeness/store/design';
import { photoFinder } from '@likeness/store/photos';
import { sort } from 'd3-array';
import type { JobContext } from '../job';
import { choosePractice } from './choose-practice';
import type { Picture, Plan } from './plan';

export async function planPairMatching(
  { experiment, settings }: StoredDesign,
  { store, projectId }: JobContext,
): Promise<Plan> {
  const { db } = store;
  const find = await photoFinder(db, projectId);
  const held = await db.photo.findMany({
    where: { projectId, fileId: { not: null } },
    select: {
      id: true,
      name: true,
      identityId: true,
      fileId: true,
      excluded: true,
      width: true,
      height: true,
    },
  });
  const heldById = new Map(held.map((photo) => [photo.id, photo]));
  type Photo = (typeof held)[number];
  const photoNamed = (name: string | null, identity: string | null): Photo | undefined =>
    heldById.get((name && find(name, identity)?.id) ?? '');

  const pairs = await db.pair.findMany({ where: { pairSetId: experiment.pairSetId }, take: MAX_TRIALS });
  const shown = sort(
    pairs,
    ({ probe }) => probe ?? '',
    ({ target }) => target ?? '',
  ).flatMap((pair) => {
    const probe = photoNamed(pair.probe, pair.probeIdentity);
    const target = photoNamed(pair.target, pair.targetIdentity);
    return probe && target ? [{ pair: pair.id, probe, target }] : [];
  });
  if (shown.length === 0) {
    throw new DataError(
      `The project has photos for none of these pairs${pairs[0]?.probe ? `, which start with "${pairs[0].probe}" and "${pairs[0].target}"` : ''}.`,
      'Import photos with the names that the pairs give as probe and target, then try again.',
    );
  }

  const pictures = new Map<Photo, Picture>();
  function pictureOf(photo: Photo): Picture {
    const picture = pictures.get(photo) ?? {
      photoIds: [photo.id],
      async draw(size) {
        const bytes = await readFile(await store.files.localPath(photo.fileId as string));
        const scale = Math.min(size.width / photo.width, size.height / photo.height);
        const fitted = {
          width: Math.round(photo.width * scale) || 1,
          height: Math.round(photo.height * scale) || 1,
        };
        return encodeStimulus(await decodeImage(bytes, photo.name, fitted), size);
      },
    };
    pictures.set(photo, picture);
    return picture;
  }
  const practice = choosePractice(
    held.filter(({ excluded }) => !excluded),
    shown.flatMap(({ probe, target }) => [probe, target]),
    settings.practiceTrials,
    seededRandom(settings.seed, 'practice'),
  );
  const trials = [
    ...shown.map((trial, position) => ({ ...trial, position })),
    ...practice.map(([probe, target], index) => ({ probe, target, position: -1 - index })),
  ].map((trial) => ({ ...trial, list: 0, probe: pictureOf(trial.probe), target: pictureOf(trial.target) }));
  return { positions: shown.length, lists: 1, trials };
}
