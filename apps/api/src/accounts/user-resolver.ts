import { Arg, Args, Ctx, ID, Mutation, Query, Resolver } from 'type-graphql';
import { viewerOf } from '../access/authorise';
import { Access } from '../access/decorators';
import { PageArgs, paged, type Page } from '../graphql/connection';
import { Payload } from '../graphql/payload';
import type { Context } from '../server/context';
import { found } from '../server/refusal';
import { InvitationPayload, invite } from './invitations';
import { User, UserConnection } from './types';

@Resolver(() => User)
export class UserResolver {
  @Access('signed-in')
  @Query(() => User, {
    nullable: true,
    description: "Your account. Null for the server's owner, who needs none.",
  })
  me(@Ctx() context: Context): User | null {
    return viewerOf(context).user;
  }

  @Access('administrator')
  @Query(() => UserConnection, { description: 'Every account on the server.' })
  users(@Args(() => PageArgs) page: PageArgs, @Ctx() { db }: Context): Page<User> {
    return paged(
      page,
      (range) => db.user.findMany({ orderBy: { email: 'asc' }, ...range }),
      () => db.user.count(),
    );
  }

  @Access('administrator')
  @Mutation(() => InvitationPayload, {
    description: 'Makes a link with which a user chooses a new password.',
  })
  async userResetPassword(
    @Arg('id', () => ID, { description: "The user's id." }) id: string,
    @Ctx() context: Context,
  ): Promise<InvitationPayload> {
    const { email } = found(await context.db.user.findUnique({ where: { id } }), 'user');
    return { link: await invite(context, { email, projectId: null }) };
  }

  @Access('administrator')
  @Mutation(() => Payload, {
    description: 'Closes an account, with its tokens. The projects keep their data.',
  })
  async userDelete(
    @Arg('id', () => ID, { description: "The user's id." }) id: string,
    @Ctx() { db }: Context,
  ): Promise<void> {
    const { email } = found(await db.user.findUnique({ where: { id } }), 'user');
    await db.$transaction([
      db.invitation.deleteMany({ where: { email } }),
      db.user.deleteMany({ where: { id } }),
    ]);
  }
}
