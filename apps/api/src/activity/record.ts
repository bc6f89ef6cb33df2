import type { Response } from 'express';
import type { GraphQLField } from 'graphql';
import { viewerOf } from '../access/authorise';
import { projectFor } from '../access/project-for';
import { describeViewer } from '../access/viewer';
import type { Context } from '../server/context';
import { subjectAfter, subjectIn, subjectOf } from './subject';

/** Logs each success of a mutation, so that no resolver has to remember to. */
export function recordActivity(mutation: GraphQLField<unknown, Context>): void {
  const { resolve, name: action } = mutation;
  mutation.resolve = async (root, args, context, info): Promise<unknown> => {
    const project = args.project && (await projectFor(context, args.project));
    const before =
      action === 'projectDelete' ? subjectOf(project) : await subjectIn(context.db, action, args);
    const payload = (await resolve?.(root, args, context, info)) as { project?: { id: string } } | undefined;
    await context.db.activity.create({
      data: {
        projectId: project?.id ?? payload?.project?.id,
        actor: describeViewer(viewerOf(context)),
        action,
        ...(before ?? subjectAfter(payload ?? {}, args)),
      },
    });
    return payload;
  };
}

/** Logs a response that turns out to be a download, whether or not it is read to the end. */
export function recordIfExport(context: Context, response: Response): void {
  response.once('close', () => {
    const subject = savedAs(response.get('Content-Disposition') ?? '');
    if (subject === undefined || !context.viewer) return;
    const { projectId } = response.locals as { projectId?: string };
    const data = { projectId, actor: describeViewer(context.viewer), action: 'export', subject };
    context.db.activity
      .create({ data })
      .catch((err: unknown) => context.log.error({ err }, 'an export went unlogged'));
  });
}

/** A name beyond Latin-1 is given twice, and only the second is whole. */
function savedAs(disposition: string): string | undefined {
  const encoded = /; filename\*=UTF-8''([^";]*)$/.exec(disposition)?.[1];
  if (encoded !== undefined) return decodeURIComponent(encoded);
  return /^attachment; filename="?(.*?)"?$/.exec(disposition)?.[1].replace(/\\(.)/g, '$1');
}
