import type { DisagreementResult } from '@likeness/analyses/disagreement';
import type { Transaction } from '@likeness/store/database';
import { photoFinder } from '@likeness/store/photos';
import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import { load } from '../graphql/load';
import { Photo, photosById } from '../photos/photo';
import type { Analysis } from '../runs/analysis';
import type { Context } from '../server/context';
import { PairDisagreement } from './fusion-result';

type PairInProject = PairDisagreement & { projectId: string };

/** Photos are found by name as the result is read, so that those added later appear. Each pair must know where to look. */
export function inProject({ run, result }: Analysis<DisagreementResult>): Analysis<DisagreementResult> {
  const placed = ({ algorithms, ...rest }: DisagreementResult): DisagreementResult => ({
    ...rest,
    algorithms: algorithms.map((each) => ({
      ...each,
      pairs: each.pairs.map((pair) => ({ ...pair, projectId: run.projectId })),
    })),
  });
  return { run, result: result.then((stored) => stored && placed(stored)) };
}

async function findersByProject(
  db: Transaction,
  ids: string[],
): Promise<Map<string, Awaited<ReturnType<typeof photoFinder>>>> {
  return new Map(await Promise.all(ids.map(async (id) => [id, await photoFinder(db, id)] as const)));
}

async function photoNamed(
  context: Context,
  projectId: string,
  name: string | null,
): Promise<Photo | undefined> {
  const named = name === null ? undefined : (await load(context, findersByProject, projectId))?.(name);
  return named && load(context, photosById, named.id);
}

@Resolver(() => PairDisagreement)
export class DisagreementPhotosResolver {
  @FieldResolver(() => Photo, { nullable: true, description: "The project's photo with the probe's name." })
  probePhoto(@Root() pair: PairInProject, @Ctx() context: Context): Promise<Photo | undefined> {
    return photoNamed(context, pair.projectId, pair.probe);
  }

  @FieldResolver(() => Photo, { nullable: true, description: "The project's photo with the target's name." })
  targetPhoto(@Root() pair: PairInProject, @Ctx() context: Context): Promise<Photo | undefined> {
    return photoNamed(context, pair.projectId, pair.target);
  }
}
