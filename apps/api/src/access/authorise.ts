import type { Role } from '@likeness/store/database';
import type { Context } from '../server/context';
import { Refusal } from '../server/refusal';
import { projectFor, ROLES } from './project-for';
import type { Viewer } from './viewer';

/** What a request does to a project. */
export type Permission = 'view' | 'edit' | 'own';
/** `in-person` shuts out API tokens, and `administrator` all but the server's owner. */
export type AccessRule = Permission | 'signed-in' | 'in-person' | 'administrator';

const leastRole: Record<Permission, Role> = { view: 'VIEWER', edit: 'EDITOR', own: 'OWNER' };

export function viewerOf({ viewer }: Context): Viewer {
  if (viewer) return viewer;
  throw new Refusal(
    'You are not signed in.',
    'Sign in, open the link that `likeness serve` printed, or send a token as "Authorization: Bearer TOKEN".',
    { status: 401 },
  );
}

/** Throws unless the viewer meets the rule. A permission is checked against the project with this slug. */
export async function authorise(context: Context, rule: AccessRule, slug?: string): Promise<void> {
  const { user, token } = viewerOf(context);
  if (rule === 'signed-in') return;
  if (rule === 'in-person' || rule === 'administrator') {
    if (token) forbid('An API token cannot do this.', 'Sign in and do it in the dashboard.');
    if (user && rule === 'administrator') forbid("Only the server's owner may do this.", 'Ask them.');
    return;
  }
  if (slug === undefined) throw new Error(`The rule "${rule}" needs a project.`);
  const { role } = await projectFor(context, slug);
  if (ROLES.indexOf(role) >= ROLES.indexOf(leastRole[rule])) return;
  forbid(
    `This needs the role of ${leastRole[rule].toLowerCase()}, and yours is ${role.toLowerCase()}.`,
    token ? 'Use a token with that role, or sign in.' : 'Ask an owner of the project.',
  );
}

function forbid(message: string, remedy: string): never {
  throw new Refusal(message, remedy, { status: 403 });
}
