import type { Invitation, Prisma, Role, User } from '@likeness/store/database';
import { Field, ObjectType } from 'type-graphql';
import { hashSecret, newSecret } from '../access/secrets';
import { Payload } from '../graphql/payload';
import type { Context } from '../server/context';
import { Refusal } from '../server/refusal';

const LIFETIME_DAYS = 7;

@ObjectType({ description: 'A link to pass on. Likeness sends no mail.' })
export class InvitationPayload extends Payload {
  @Field(() => String, {
    nullable: true,
    description: `Shown only now. It works once, within ${LIFETIME_DAYS} days. With no public address set, only its path.`,
  })
  link?: string;
}

/** Replaces any earlier one for the same person and purpose. */
export async function invite(
  { db, viewer, settings }: Context,
  { role, ...purpose }: { email: string; projectId: string | null; role?: Role },
): Promise<string> {
  const { secret, secretHash } = newSecret();
  const expiresAt = new Date(Date.now() + LIFETIME_DAYS * 24 * 3_600_000);
  await db.invitation.deleteMany({ where: purpose });
  await db.invitation.create({
    data: { ...purpose, role, secretHash, expiresAt, invitedById: viewer?.user?.id },
  });
  // After the #, so that it reaches no proxy's log.
  return `${settings.publicUrl?.origin ?? ''}/join#${secret}`;
}

export function unexpired(): Prisma.InvitationWhereInput {
  return { expiresAt: { gt: new Date() } };
}

export const spentLink = (): Refusal =>
  new Refusal('This link has been used or withdrawn, or has run out.', 'Ask for a new one.', { status: 404 });

export async function openInvitation(
  { db }: Context,
  secret: string,
): Promise<{
  invitation: Invitation & { project: { name: string; slug: string } | null };
  user: User | null;
}> {
  const where = { secretHash: hashSecret(secret), ...unexpired() };
  const invitation = await db.invitation.findFirst({ where, include: { project: true } });
  if (!invitation) throw spentLink();
  const user = await db.user.findUnique({ where: { email: invitation.email } });
  if (!user && !invitation.project) throw spentLink();
  return { invitation, user };
}
