import type { ComparisonResult } from '@likeness/analyses/comparison';
import type { Report, StudyResult } from '@likeness/figures/report';
import type { Run } from '@likeness/store/database';
import { isOutOfDate } from '@likeness/store/runs';
import type { WithBasis } from '@likeness/store/trials';
import { againstWholeSets } from '../comparison/whole-sets';
import type { Context } from '../server/context';
import { found, Refusal } from '../server/refusal';
import { projectRoute } from '../server/route';
import { reportOfStudy } from '../studies/report-of-study';

async function reportOf(context: Context, { id, projectId, kind, result }: Run): Promise<Report> {
  const { comparisonReport } = await import('@likeness/figures/report');
  const stored: unknown = result;
  if (stored && kind === 'comparison') {
    const { basis, notes, ...comparison } = await againstWholeSets(
      context,
      projectId,
      stored as WithBasis<ComparisonResult>,
    );
    const leftOut = basis.problems.map(({ message }) => `${message} They are left out.`);
    return comparisonReport({ ...comparison, notes: [...leftOut, ...notes] });
  }
  if (stored && Object.hasOwn(stored, 'study')) return reportOfStudy(context, id, stored as StudyResult);
  throw new Refusal('This run has no report.', 'Ask for that of a comparison or study which has finished.', {
    status: 404,
  });
}

export const reportRoute = projectRoute({
  method: 'get',
  path: '/runs/:run/report',
  access: 'view',
  async handle({ params }, response, context) {
    const { db, project } = context;
    const run = found(await db.run.findUnique({ where: { id: params.run, projectId: project.id } }), 'run');
    const algorithms = await db.algorithm.findMany({
      where: { projectId: project.id },
      // Colours follow this order, so it is that of the dashboard's list.
      orderBy: [{ createdAt: 'asc' }, { name: 'asc' }],
    });
    const parameters = run.parameters as { seed?: number };
    const { reportHtml } = await import('@likeness/figures/report');
    const html = reportHtml(await reportOf(context, run), {
      project: project.name,
      simulated: project.simulated,
      outOfDate: await isOutOfDate(db, run),
      seed: parameters.seed,
      parameters,
      methodVersion: run.methodVersion,
      inputs: Object.entries(run.inputs as Record<string, string>).map(([name, hash]) => ({ name, hash })),
      algorithms: algorithms.map(({ name }) => name),
    });
    response.attachment(`${project.slug}-${run.kind}-report.html`).send(html);
  },
});
