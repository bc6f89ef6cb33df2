import type { Route } from '../server/route';
import { ownerCookie } from './cookies';
import { isSameSecret } from './secrets';

const MONTH_MS = 30 * 24 * 3_600_000;

/** Opening it signs the owner in, and goes on to the project if one is named. */
export function signInLink(serverUrl: string, token: string, project?: string): string {
  return `${new URL('/api/sign-in', serverUrl)}?${new URLSearchParams({ token, ...(project && { project }) })}`;
}

export const signInRoute: Route = {
  method: 'get',
  path: '/api/sign-in',
  access: 'public',
  handle({ query: { token, project }, headers }, response, { settings }) {
    if (typeof token === 'string' && isSameSecret(token, settings.ownerToken)) {
      const { name, value } = ownerCookie(settings);
      const secure = settings.publicUrl?.protocol === 'https:' && headers.host === settings.publicUrl.host;
      response.cookie(name, value, { httpOnly: true, sameSite: 'strict', secure, maxAge: MONTH_MS });
    }
    // With a wrong token, the page that it leads to says how to sign in.
    response.redirect(typeof project === 'string' ? `/project?${new URLSearchParams({ project })}` : '/');
  },
};
