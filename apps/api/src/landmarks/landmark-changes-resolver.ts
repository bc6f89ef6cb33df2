import { isMirrored } from '@likeness/faces/shapes';
import type { Landmarks, Point } from '@likeness/formats/data';
import { withScheme } from '@likeness/formats/landmarks';
import { addLandmarks } from '@likeness/store/photos';
import { findLandmarksRun } from '@likeness/store/run-kinds';
import { requestRun, type RunRow } from '@likeness/store/runs';
import { Arg, Ctx, Float, ID, Int, Mutation, Resolver } from 'type-graphql';
import * as z from 'zod';
import { Access, InProject } from '../access/decorators';
import { parseInput } from '../graphql/parse-input';
import { changePhotos, requirePhotos } from '../photos/change-photos';
import { Photo, PhotoPayload } from '../photos/photo';
import { awaitingLandmarks } from '../photos/photo-filter';
import { findPhoto } from '../photos/photo-resolver';
import { Project } from '../projects/project';
import { RunPayload } from '../runs/run';
import type { Context } from '../server/context';
import { found, Refusal } from '../server/refusal';
import { pointSchema } from './landmarks-resolver';

const pointsInput = z.object({ points: z.array(pointSchema) });

function checkedLandmarks({ name, fileId }: Photo, points: Point[], scheme: string | null): Landmarks {
  if (!fileId)
    throw new Refusal(`${name} is known by name only.`, 'Import the photo first.', { field: 'photo' });
  const guessed = withScheme(parseInput(pointsInput, { points }).points, { file: name });
  if (!scheme) return guessed;
  const fitting = [
    guessed.scheme,
    `points-${points.length}`,
    ...(points.length === 68 ? ['ibug-68', 'fgnet-68'] : []),
  ];
  if (fitting.includes(scheme)) return { ...guessed, scheme };
  throw new Refusal(
    `${points.length} points are not the scheme ${scheme}.`,
    'Give all its points, or no scheme.',
    {
      field: 'scheme',
    },
  );
}

@Resolver()
export class LandmarkChangesResolver {
  @Access('edit')
  @Mutation(() => PhotoPayload, {
    description: "Saves a new version of a photo's landmarks, and redraws its averages.",
  })
  async landmarksSave(
    @InProject() project: Project,
    @Arg('photo', () => ID, { description: "The photo's id." }) photoId: string,
    @Arg('points', () => [[Float]], { description: 'Each x and y, in the photo as displayed.' })
    points: Point[],
    @Arg('scheme', () => String, { nullable: true, description: 'By default it is told from the points.' })
    scheme: string | null,
    @Ctx() context: Context,
  ): Promise<{ photo: Photo }> {
    const landmarks = checkedLandmarks(await findPhoto(context, project.id, photoId), points, scheme);
    // Whoever placed them has seen the fit and the turn.
    const doubts = isMirrored(landmarks) ? ['mirrored'] : [];
    await changePhotos(context, project.id, (tx) =>
      addLandmarks(tx, [{ photoId, ...landmarks, doubts, source: 'MANUAL' }]),
    );
    return { photo: await findPhoto(context, project.id, photoId) };
  }

  @Access('edit')
  @Mutation(() => PhotoPayload, {
    description: "Puts an earlier version of a photo's landmarks back in use.",
  })
  async landmarksRestore(
    @InProject() { id: projectId }: Project,
    @Arg('photo', () => ID, { description: "The photo's id." }) photoId: string,
    @Arg('version', () => Int, { description: 'The number of the version.' }) version: number,
    @Ctx() context: Context,
  ): Promise<{ photo: Photo }> {
    const stored = await context.db.landmarks.findFirst({
      where: { photoId, version, photo: { projectId } },
    });
    const { scheme, doubts } = found(stored, 'version of landmarks', 'version');
    const data = { landmarksVersion: version, scheme, doubts, ...(doubts.length > 0 && { approved: false }) };
    return {
      photo: await changePhotos(context, projectId, (tx) =>
        tx.photo.update({ where: { id: photoId }, data }),
      ),
    };
  }

  @Access('edit')
  @Mutation(() => RunPayload, { description: 'Finds landmarks automatically, on the worker.' })
  async landmarksDetect(
    @InProject() { id: projectId }: Project,
    @Arg('photos', () => [ID], {
      nullable: true,
      description:
        'These, whose landmarks become an earlier version. By default, all that have none and were not searched.',
    })
    ids: string[] | null,
    @Ctx() context: Context,
  ): Promise<{ run: RunRow }> {
    if (ids) await requirePhotos(context, projectId, ids, 'photos');
    const where = { projectId, ...awaitingLandmarks };
    const photoIds =
      ids ?? (await context.db.photo.findMany({ where, select: { id: true } })).map(({ id }) => id);
    return {
      run: await requestRun(context.store, projectId, findLandmarksRun, { photoIds, replace: !!ids }),
    };
  }
}
