import type { Prisma, Task } from '@likeness/store/database';
import { requestRun, withoutResult, type RunKind, type RunRow } from '@likeness/store/runs';
import { withoutNewAnswers, type TrialChoice } from '@likeness/store/trials';
import type { ZodType } from 'zod';
import { parseInput } from '../graphql/parse-input';
import { analysisFrom, type Analysis } from '../runs/analysis';
import type { Context } from '../server/context';
import type { TrialChoiceArgs } from './arguments';

interface Question<Parameters, Result> {
  kind: RunKind<TrialChoice & Parameters, Result>;
  schema: ZodType<NoInfer<Parameters>>;
  /** That of the experiment which is taken when none is named. */
  task?: Task;
}

/** Null where no experiment is named and the project has no trials of the task. */
export async function analyseTrials<Parameters, Result>(
  context: Context,
  projectId: string,
  args: TrialChoiceArgs,
  { kind, schema, task = 'PAIR_MATCHING' }: Question<Parameters, Result>,
): Promise<Analysis<Result> | null> {
  const experiments = args.experiments?.length
    ? args.experiments
    : await largestExperiment(context, projectId, task);
  if (experiments.length === 0) return null;
  // One question has one spelling, so that its stored answer is found.
  const inOrder = (texts: string[]): string[] => [...new Set(texts)].sort();
  const parameters = {
    ...parseInput(schema, args),
    experiments: inOrder(experiments),
    scoreSets: args.scoreSets ? inOrder(args.scoreSets) : null,
    where: (args.where ?? []).map(({ attribute, values }) => ({ attribute, values: inOrder(values) })),
  };
  const recent = args.maxAge ? await recentRun(context, projectId, kind, parameters, args.maxAge) : null;
  return analysisFrom(
    context,
    kind,
    recent ?? (await requestRun(context.store, projectId, kind, parameters)),
  );
}

async function largestExperiment({ db }: Context, projectId: string, task: Task): Promise<string[]> {
  const rows = await db.$queryRaw<{ id: string }[]>`
    SELECT experiment.id FROM "Experiment" experiment JOIN "Participant" ON "experimentId" = experiment.id
    WHERE "projectId" = ${projectId} AND task::text = ${task} AND "trialCount" > 0 AND "exclusionReason" IS NULL
    GROUP BY experiment.id ORDER BY count(*) DESC, experiment.name LIMIT 1`;
  return rows.map(({ id }) => id);
}

/** Every answer in a live experiment changes the inputs, and a page that followed each one would never stop starting runs. */
async function recentRun<Parameters>(
  { db }: Context,
  projectId: string,
  kind: RunKind<Parameters>,
  parameters: Parameters,
  maxAge: number,
): Promise<RunRow | null> {
  const run = await db.run.findFirst({
    where: {
      projectId,
      kind: kind.name,
      methodVersion: kind.methodVersion,
      parameters: { equals: parameters as Prisma.InputJsonValue },
      OR: [{ finishedAt: null }, { finishedAt: { gt: new Date(Date.now() - maxAge * 1000) } }],
    },
    orderBy: { createdAt: 'desc' },
    omit: withoutResult,
  });
  if (!run) return null;
  const inputs = (await kind.inputs?.(parameters, db, projectId)) ?? {};
  return withoutNewAnswers(inputs) === withoutNewAnswers(run.inputs as object) ? run : null;
}
