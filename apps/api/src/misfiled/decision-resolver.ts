import { PhotoVerdict, type PhotoDecision as DecisionRow } from '@likeness/store/database';
import { decideOnPhoto, undoDecision } from '@likeness/store/misfiled';
import { Arg, Args, Ctx, FieldResolver, ID, Mutation, Resolver, Root } from 'type-graphql';
import { viewerOf } from '../access/authorise';
import { Access, InProject } from '../access/decorators';
import { describeViewer } from '../access/viewer';
import { PageArgs, paged, type Page } from '../graphql/connection';
import { load } from '../graphql/load';
import { identitiesById, Identity } from '../identities/identity';
import { Photo, photosById } from '../photos/photo';
import { Project } from '../projects/project';
import type { Context } from '../server/context';
import { found, Refusal } from '../server/refusal';
import { PhotoDecision, PhotoDecisionConnection, PhotoDecisionPayload } from './decision';

@Resolver(() => Project)
export class ProjectDecisionsResolver {
  @FieldResolver(() => PhotoDecisionConnection, {
    description: 'Decisions on photos that might be misfiled, newest first.',
  })
  photoDecisions(
    @Root() { id: projectId }: Project,
    @Args(() => PageArgs) page: PageArgs,
    @Ctx() { db }: Context,
  ): Page<DecisionRow> {
    const where = { photo: { projectId } };
    return paged(
      page,
      (range) =>
        db.photoDecision.findMany({ where, orderBy: [{ decidedAt: 'desc' }, { id: 'asc' }], ...range }),
      () => db.photoDecision.count({ where }),
    );
  }
}

@Resolver(() => PhotoDecision)
export class PhotoDecisionResolver {
  @FieldResolver(() => Photo, { description: 'The photo.' })
  photo(@Root() { photoId }: DecisionRow, @Ctx() context: Context): Promise<Photo | undefined> {
    return load(context, photosById, photoId);
  }

  @FieldResolver(() => Identity, { nullable: true, description: 'Whom it was filed under.' })
  async from(@Root() { fromId }: DecisionRow, @Ctx() context: Context): Promise<Identity | undefined> {
    return fromId ? load(context, identitiesById, fromId) : undefined;
  }

  @FieldResolver(() => Identity, { nullable: true, description: 'Whom it was reassigned to.' })
  async to(@Root() { toId }: DecisionRow, @Ctx() context: Context): Promise<Identity | undefined> {
    return toId ? load(context, identitiesById, toId) : undefined;
  }

  @Access('edit')
  @Mutation(() => PhotoDecisionPayload, {
    description:
      'Keeps, excludes or reassigns a photo, and records that. Results that used it go out of date.',
  })
  async photoDecisionCreate(
    @InProject() { id: projectId }: Project,
    @Arg('photo', () => ID, { description: "The photo's id." }) photoId: string,
    @Arg('verdict', () => PhotoVerdict, { description: 'What to do with it.' }) verdict: PhotoVerdict,
    @Arg('to', () => ID, { nullable: true, description: 'The person whom REASSIGN files it under.' })
    to: string | null,
    @Ctx() context: Context,
  ): Promise<{ photoDecision: DecisionRow }> {
    const { db, store } = context;
    if ((verdict === 'REASSIGN') !== (to != null)) {
      throw new Refusal(
        'REASSIGN takes a person, and the other verdicts take none.',
        'Correct it and try again.',
        { field: 'to' },
      );
    }
    found(await db.photo.findUnique({ where: { id: photoId, projectId } }), 'photo', 'photo');
    if (to != null) found(await db.identity.findUnique({ where: { id: to, projectId } }), 'person', 'to');
    const decidedBy = describeViewer(viewerOf(context));
    return { photoDecision: await decideOnPhoto(store, { photoId, verdict, toId: to ?? null, decidedBy }) };
  }

  @Access('edit')
  @Mutation(() => PhotoDecisionPayload, {
    description: 'Puts a photo back as it was before a decision. The record stays.',
  })
  async photoDecisionUndo(
    @InProject() { id: projectId }: Project,
    @Arg('id', () => ID, { description: "The decision's id." }) id: string,
    @Ctx() { db, store }: Context,
  ): Promise<{ photoDecision: DecisionRow }> {
    found(await db.photoDecision.findUnique({ where: { id, photo: { projectId } } }), 'decision');
    return { photoDecision: await undoDecision(store, id) };
  }
}
