import { Role, type Transaction } from '@likeness/store/database';
import { Arg, Args, Ctx, FieldResolver, ID, Mutation, Resolver, Root } from 'type-graphql';
import * as z from 'zod';
import { Access, InProject } from '../access/decorators';
import { projectFor } from '../access/project-for';
import { PageArgs, paged, type Page } from '../graphql/connection';
import { parseInput } from '../graphql/parse-input';
import { Payload } from '../graphql/payload';
import { Project } from '../projects/project';
import type { Context } from '../server/context';
import { found, Refusal } from '../server/refusal';
import { InvitationPayload, invite, unexpired } from './invitations';
import { emailSchema } from './passwords';
import { InvitationConnection, MemberConnection, MemberPayload, type Invitation, type Member } from './types';

@Resolver(() => Project)
export class MemberResolver {
  @FieldResolver(() => Role, { description: 'What you may do in it.' })
  async role(@Root() { slug }: Project, @Ctx() context: Context): Promise<Role> {
    return (await projectFor(context, slug)).role;
  }

  @FieldResolver(() => MemberConnection, { description: "Who may use it, besides the server's owner." })
  members(
    @Root() { id }: Project,
    @Args(() => PageArgs) page: PageArgs,
    @Ctx() { db }: Context,
  ): Page<Member> {
    const where = { projectId: id };
    return paged(
      page,
      (range) =>
        db.member.findMany({ where, include: { user: true }, orderBy: { user: { email: 'asc' } }, ...range }),
      () => db.member.count({ where }),
    );
  }

  @Access('own')
  @FieldResolver(() => InvitationConnection, { description: 'Its open invitations. For owners.' })
  invitations(
    @Root() { id }: Project,
    @Args(() => PageArgs) page: PageArgs,
    @Ctx() { db }: Context,
  ): Page<Invitation> {
    const where = { projectId: id, ...unexpired() };
    return paged(
      page,
      (range) => db.invitation.findMany({ where, orderBy: { email: 'asc' }, ...range }),
      () => db.invitation.count({ where }),
    );
  }

  @Access('own')
  @Mutation(() => InvitationPayload, { description: 'Makes a link with which one person joins the project.' })
  async invitationCreate(
    @InProject() { id: projectId }: Project,
    @Arg('email', () => String, { description: 'What they will sign in with.' }) given: string,
    @Arg('role', () => Role, { description: 'What they may do.' }) role: Role,
    @Ctx() context: Context,
  ): Promise<InvitationPayload> {
    const { email } = parseInput(z.object({ email: emailSchema }), { email: given });
    if (await context.db.member.count({ where: { projectId, user: { email } } })) {
      throw new Refusal(`${email} is a member already.`, 'Change their role instead.', { field: 'email' });
    }
    return { link: await invite(context, { email, projectId, role }) };
  }

  @Access('own')
  @Mutation(() => Payload, { description: 'Withdraws an invitation.' })
  async invitationDelete(
    @InProject() { id: projectId }: Project,
    @Arg('id', () => ID, { description: "The invitation's id." }) id: string,
    @Ctx() { db }: Context,
  ): Promise<void> {
    found((await db.invitation.deleteMany({ where: { id, projectId } })).count || null, 'invitation');
  }

  @Access('own')
  @Mutation(() => MemberPayload, { description: "Changes a member's role." })
  memberUpdate(
    @InProject() { id: projectId }: Project,
    @Arg('id', () => ID, { description: "The member's id." }) id: string,
    @Arg('role', () => Role, { description: 'What they may do from now on.' }) role: Role,
    @Ctx() context: Context,
  ): Promise<{ member: Member }> {
    return context.db.$transaction(async (tx) => {
      const { userId } = await findOtherMember(tx, context, { id, projectId });
      if (role !== 'OWNER') await tx.invitation.deleteMany({ where: { projectId, invitedById: userId } });
      return { member: await tx.member.update({ where: { id }, data: { role }, include: { user: true } }) };
    });
  }

  @Access('own')
  @Mutation(() => Payload, {
    description: 'Removes a member, with the tokens and invitations that they made.',
  })
  memberDelete(
    @InProject() { id: projectId }: Project,
    @Arg('id', () => ID, { description: "The member's id." }) id: string,
    @Ctx() context: Context,
  ): Promise<void> {
    return context.db.$transaction(async (tx) => {
      const { userId } = await findOtherMember(tx, context, { id, projectId });
      await tx.invitation.deleteMany({ where: { projectId, invitedById: userId } });
      await tx.apiToken.deleteMany({ where: { projectId, userId } });
      await tx.member.delete({ where: { id } });
    });
  }
}

/** An owner cannot change their own place, so a project is not left without one by a slip. */
async function findOtherMember(
  tx: Transaction,
  { viewer }: Context,
  where: { id: string; projectId: string },
): Promise<{ userId: string }> {
  const member = found(await tx.member.findUnique({ where }), 'member');
  if (member.userId !== viewer?.user?.id) return member;
  throw new Refusal('You cannot change your own place in a project.', 'Ask another owner.', { field: 'id' });
}
