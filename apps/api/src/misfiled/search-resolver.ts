import type { IntrudersParameters, IntrudersResult } from '@likeness/analyses/intruders';
import type { PhotoDecision as DecisionRow, Transaction } from '@likeness/store/database';
import { intrudersRun, type OnPhotos, type StoredFit } from '@likeness/store/run-kinds';
import { requestRun, type RunRow } from '@likeness/store/runs';
import { Arg, Args, Ctx, FieldResolver, Mutation, Resolver, Root } from 'type-graphql';
import { Access, InProject } from '../access/decorators';
import { PageArgs, paged, type Page } from '../graphql/connection';
import { load } from '../graphql/load';
import { identitiesById, Identity } from '../identities/identity';
import { parseOnPhotos } from '../matchers/parameters';
import { Photo, photosById } from '../photos/photo';
import { Project } from '../projects/project';
import type { Analysis } from '../runs/analysis';
import { loadAnalysis, loadRun } from '../runs/load-run';
import { RunPayload } from '../runs/run';
import type { Context } from '../server/context';
import { PhotoDecision } from './decision';
import { MisfiledAnalysis, MisfiledParameters, MisfiledResult, PhotoFit, PhotoFitConnection } from './result';

async function standingDecisions(db: Transaction, ids: string[]): Promise<Map<string, DecisionRow>> {
  const decisions = await db.photoDecision.findMany({
    where: { photoId: { in: ids }, undoneAt: null },
    orderBy: { decidedAt: 'asc' },
  });
  return new Map(decisions.map((decision) => [decision.photoId, decision]));
}

async function parseSearch(input: MisfiledParameters | null): Promise<OnPhotos<IntrudersParameters>> {
  return parseOnPhotos((await import('@likeness/analyses/intruders')).intrudersParameters, input);
}

@Resolver(() => Project)
export class MisfiledResolver {
  @FieldResolver(() => MisfiledAnalysis, {
    nullable: true,
    description: 'Its latest search for misfiled photos.',
  })
  async misfiled(
    @Root() { id: projectId }: Project,
    @Ctx() context: Context,
  ): Promise<Analysis<unknown> | null> {
    const search = await context.db.misfiledSearch.findUnique({ where: { projectId } });
    return loadAnalysis(context, intrudersRun, search?.runId);
  }

  @FieldResolver(() => MisfiledParameters, {
    description: 'Those of its latest search, or else the defaults.',
  })
  async misfiledParameters(@Root() { id: projectId }: Project, @Ctx() context: Context): Promise<unknown> {
    const search = await context.db.misfiledSearch.findUnique({ where: { projectId } });
    return (await loadRun(context, search?.runId))?.parameters ?? parseSearch(null);
  }

  @Access('edit')
  @Mutation(() => RunPayload, { description: "Ranks each person's photos by how badly they fit the rest." })
  async misfiledSearch(
    @InProject() { id: projectId }: Project,
    @Arg('input', () => MisfiledParameters, { nullable: true, description: 'How to compare them.' })
    input: MisfiledParameters | null,
    @Ctx() { store, db }: Context,
  ): Promise<{ run: RunRow }> {
    const run = await requestRun(store, projectId, intrudersRun, await parseSearch(input), { again: true });
    await db.misfiledSearch.upsert({
      where: { projectId },
      create: { projectId, runId: run.id },
      update: { runId: run.id },
    });
    return { run };
  }
}

@Resolver(() => MisfiledResult)
export class MisfiledResultResolver {
  @FieldResolver(() => PhotoFitConnection, {
    description: "The flagged photos, or all of one person's, worst fit first.",
  })
  ranked(
    @Root() { suspects, byPerson }: IntrudersResult,
    @Args(() => PageArgs) page: PageArgs,
    @Arg('identity', () => String, { nullable: true, description: 'A name from `people`.' })
    name: string | null,
  ): Page<PhotoFit> {
    const fits = name == null ? suspects : (byPerson.find(({ identity }) => identity === name)?.photos ?? []);
    return paged(
      page,
      async ({ skip, take }) => fits.slice(skip, skip + take),
      async () => fits.length,
    );
  }
}

@Resolver(() => PhotoFit)
export class PhotoFitResolver {
  @FieldResolver(() => String, { description: "The photo's name." })
  photoName(@Root() fit: StoredFit): string {
    return fit.photo;
  }

  @FieldResolver(() => Photo, { nullable: true, description: 'The photo as it is today.' })
  photo(@Root() fit: StoredFit, @Ctx() context: Context): Promise<Photo | undefined> {
    return load(context, photosById, fit.photoId);
  }

  @FieldResolver(() => Identity, {
    nullable: true,
    description: 'The other person whom it fits better, if any.',
  })
  async resembles(
    @Root() { resemblesId }: StoredFit,
    @Ctx() context: Context,
  ): Promise<Identity | undefined> {
    return resemblesId ? load(context, identitiesById, resemblesId) : undefined;
  }

  @FieldResolver(() => PhotoDecision, {
    nullable: true,
    description: 'The latest decision on it that has not been undone.',
  })
  decision(@Root() fit: StoredFit, @Ctx() context: Context): Promise<DecisionRow | undefined> {
    return load(context, standingDecisions, fit.photoId);
  }
}
