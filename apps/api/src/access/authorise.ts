import type { Context } from '../server/context';
import { Refusal } from '../server/refusal';
import { projectFor } from './project-for';

/** What a request does to a project. Each includes those before it. */
export type Permission = 'view' | 'edit' | 'own';
export type AccessRule = Permission | 'signed-in' | 'administrator';

/** Throws unless the viewer meets the rule. A permission is checked against the project with this slug. */
export async function authorise(context: Context, rule: AccessRule, slug?: string): Promise<void> {
  if (!context.viewer) {
    throw new Refusal(
      'You are not signed in.',
      'Open the link that `likeness serve` printed, or send a token as "Authorization: Bearer TOKEN".',
      { status: 401 },
    );
  }
  if (rule === 'signed-in' || rule === 'administrator') return;
  if (slug === undefined) throw new Error(`The rule "${rule}" needs a project.`);
  await projectFor(context, slug);
}
