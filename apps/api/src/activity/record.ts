import { Prisma } from '@likeness/store/database';
import type { Response } from 'express';
import type { GraphQLField } from 'graphql';
import { viewerOf } from '../access/authorise';
import { projectFor } from '../access/project-for';
import { describeViewer } from '../access/viewer';
import type { Context } from '../server/context';

interface Subject {
  id?: string | number;
  name?: string;
  title?: string;
  email?: string;
  slug?: string;
  user?: Subject;
}

/** Logs each success of a mutation, so that no resolver has to remember to. */
export function recordActivity(mutation: GraphQLField<unknown, Context>): void {
  const { resolve, name: action } = mutation;
  mutation.resolve = async (root, args, context, info): Promise<unknown> => {
    const project = args.project && (await projectFor(context, args.project));
    const before = action === 'projectDelete' ? project : await namedRow(context, action, args.id);
    const payload = (await resolve?.(root, args, context, info)) as Record<string, Subject> | undefined;
    const subject: Subject = before ?? Object.values(payload ?? {}).find(nameOf) ?? { email: args.email };
    await context.db.activity.create({
      data: {
        projectId: project?.id ?? payload?.project?.id,
        actor: describeViewer(viewerOf(context)),
        action,
        subject: nameOf(subject),
        subjectId: subject.id?.toString(),
      },
    });
    return payload;
  };
}

/** Logs a response that turns out to be a download, whether or not it is read to the end. */
export function recordIfExport(context: Context, response: Response): void {
  response.once('close', () => {
    const subject = /^attachment; filename="?([^";]*)/.exec(response.get('Content-Disposition') ?? '')?.[1];
    if (subject === undefined || !context.viewer) return;
    const { projectId } = response.locals as { projectId?: string };
    const data = { projectId, actor: describeViewer(context.viewer), action: 'export', subject };
    context.db.activity
      .create({ data })
      .catch((err: unknown) => context.log.error({ err }, 'an export went unlogged'));
  });
}

function nameOf(subject: Subject | null | undefined): string | undefined {
  return subject?.email ?? subject?.name ?? subject?.title ?? subject?.user?.email;
}

/** A mutation is named noun first, so `scoreSetDelete(id)` acts on a ScoreSet. It is read before it can go. */
async function namedRow({ db }: Context, action: string, id: unknown): Promise<Subject | undefined> {
  const [model] = Object.values(Prisma.ModelName)
    .filter((name) => action.toLowerCase().startsWith(name.toLowerCase()))
    .sort((a, b) => b.length - a.length);
  if (!model || typeof id !== 'string' || !/^[\da-f-]{36}$/.test(id)) return undefined;
  if (model === 'Member')
    return (await db.member.findUnique({ where: { id }, include: { user: true } })) ?? undefined;
  const columns = Prisma[`${model}ScalarFieldEnum`];
  const label = ['email', 'name', 'title'].find((column) => column in columns);
  if (!label || !('id' in columns)) return undefined;
  const [row] = await db.$queryRawUnsafe<Subject[]>(`SELECT id, ${label} FROM "${model}" WHERE id = $1`, id);
  return row;
}
