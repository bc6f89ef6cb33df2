import type { Prisma } from '@likeness/store/database';
import { GraphQLDateTimeISO } from 'graphql-scalars';
import { Args, Ctx, Field, FieldResolver, ObjectType, Query, Resolver, Root } from 'type-graphql';
import { Access } from '../access/decorators';
import { projectFor } from '../access/project-for';
import { connectionOf, PageArgs, paged, type Page } from '../graphql/connection';
import { Project } from '../projects/project';
import type { Context } from '../server/context';

@ObjectType({ description: 'Something that someone imported, changed, exported or deleted.' })
class Activity {
  @Field(() => String, { description: 'Who did it.' })
  actor!: string;

  @Field(() => String, { description: 'The name of the mutation, or "export".' })
  action!: string;

  @Field(() => String, { nullable: true, description: 'What it was done to, by the name that it had then.' })
  subject!: string | null;

  @Field(() => GraphQLDateTimeISO, { description: 'When.' })
  createdAt!: Date;
}

const ActivityConnection = connectionOf(Activity, 'Activity');

const FOR_OWNERS = ['invitationCreate', 'invitationDelete', 'apiTokenCreate', 'apiTokenDelete'];

@Resolver(() => Project)
export class ActivityResolver {
  @FieldResolver(() => ActivityConnection, {
    description: 'Its log, newest first. Only owners see the entries on invitations and tokens.',
  })
  async activity(
    @Root() { id, slug }: Project,
    @Args(() => PageArgs) page: PageArgs,
    @Ctx() context: Context,
  ): Promise<Page<Activity>> {
    const { role } = await projectFor(context, slug);
    return listActivity(context, page, {
      projectId: id,
      action: { notIn: role === 'OWNER' ? [] : FOR_OWNERS },
    });
  }

  @Access('administrator')
  @Query(() => ActivityConnection, {
    description: "The whole server's log, with backups and deleted projects.",
  })
  serverActivity(@Args(() => PageArgs) page: PageArgs, @Ctx() context: Context): Page<Activity> {
    return listActivity(context, page, {});
  }
}

function listActivity({ db }: Context, page: PageArgs, where: Prisma.ActivityWhereInput): Page<Activity> {
  return paged(
    page,
    (range) => db.activity.findMany({ where, orderBy: { id: 'desc' }, ...range }),
    () => db.activity.count({ where }),
  );
}
