import * as z from 'zod';
import { ownerCookie } from '../access/cookies';
import { found } from '../server/refusal';
import { formRoute } from './form-route';
import { emailSchema, givenPasswordSchema, newPasswordSchema, preparePassword, signIn } from './passwords';
import { sessionsFor } from './sessions';

export const passwordSignInRoute = formRoute(
  {
    path: '/api/account/sign-in',
    access: 'public',
    form: z.object({ email: emailSchema, password: givenPasswordSchema }),
  },
  ({ email, password }, context, response) => signIn(context, response, email, password),
);

export const signOutRoute = formRoute(
  { path: '/api/account/sign-out', access: 'in-person', form: z.object() },
  async (_form, context, response, request) => {
    response.clearCookie(ownerCookie(context.settings).name);
    const headers = new Headers({ cookie: request.get('Cookie') ?? '' });
    const signedOut = await (await sessionsFor(context)).signOut({ headers, asResponse: true });
    response.append('Set-Cookie', signedOut.headers.getSetCookie());
  },
);

export const changePasswordRoute = formRoute(
  {
    path: '/api/account/password',
    access: 'in-person',
    form: z.object({ current: givenPasswordSchema, password: newPasswordSchema }),
  },
  async ({ current, password }, context, response) => {
    const { id, email } = found(context.viewer?.user, 'account');
    await signIn(context, response, email, current);
    const setPassword = await preparePassword(password);
    await context.db.$transaction((tx) => setPassword(tx, id));
    await signIn(context, response, email, password);
  },
);
