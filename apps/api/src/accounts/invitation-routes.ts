import * as z from 'zod';
import { describeViewer } from '../access/viewer';
import { nameSchema } from '../graphql/names';
import { parseInput } from '../graphql/parse-input';
import { formRoute } from './form-route';
import { openInvitation, spentLink } from './invitations';
import { givenPasswordSchema, newPasswordSchema, preparePassword, signIn } from './passwords';

const link = z.object({ secret: z.string() });

export const readInvitationRoute = formRoute(
  { path: '/api/invitation/read', access: 'public', form: link },
  async ({ secret }, context) => {
    const { invitation, user } = await openInvitation(context, secret);
    const { email, role, project } = invitation;
    return { email, role, project: project?.name ?? null, hasAccount: user !== null };
  },
);

/** Someone who has an account must also know its password: a link to a project never opens an account. */
export const acceptInvitationRoute = formRoute(
  {
    path: '/api/invitation/accept',
    access: 'public',
    form: link.extend({ name: z.string().optional(), password: givenPasswordSchema }),
  },
  async (form, context, response) => {
    const { invitation, user: existing } = await openInvitation(context, form.secret);
    const { id, email, projectId, role, project } = invitation;
    const choosesPassword = !existing || !projectId;
    if (choosesPassword) parseInput(z.object({ password: newPasswordSchema }), form);
    else await signIn(context, response, email, form.password);
    const { name } = existing ?? parseInput(z.object({ name: nameSchema }), form);
    const setPassword = choosesPassword ? await preparePassword(form.password) : null;

    await context.db.$transaction(async (tx) => {
      if ((await tx.invitation.deleteMany({ where: { id } })).count === 0) throw spentLink();
      const user = existing ?? (await tx.user.create({ data: { email, name } }));
      await setPassword?.(tx, user.id);
      if (setPassword) await tx.signInAttempt.deleteMany({ where: { email } });
      if (projectId)
        await tx.member.createMany({ data: [{ projectId, userId: user.id, role }], skipDuplicates: true });
      const action = projectId ? 'invitationAccept' : 'passwordChange';
      await tx.activity.create({ data: { projectId, actor: describeViewer({ user }), action } });
    });
    if (choosesPassword) await signIn(context, response, email, form.password);
    return { project: project?.slug ?? null };
  },
);
