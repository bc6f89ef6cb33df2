import { comparisonRun } from '@likeness/store/run-kinds';
import { resultOf } from '@likeness/store/runs';
import { findScoreSets } from '@likeness/store/scores';
import type { TrialChoice } from '@likeness/store/trials';
import { findRun } from '../runs/find-run';
import { found } from '../server/refusal';
import { projectRoute } from '../server/route';

/** One self-contained page. The id is that of the comparison's run. */
export const comparisonReportRoute = projectRoute({
  method: 'get',
  path: '/comparisons/:run/report.html',
  access: 'view',
  async handle({ params }, response, context) {
    const { db, project } = context;
    const run = await findRun(context, project.id, params.run);
    const result = found(await resultOf(db, comparisonRun, run), 'finished comparison');
    const { comparisonReport, reportHtml } = await import('@likeness/figures/report');
    const { seed, scoreSets: _, ...parameters } = run.parameters as unknown as TrialChoice & { seed: number };
    const notes = [...result.basis.problems.map(({ message }) => `${message} Left out.`), ...result.notes];
    const html = reportHtml(comparisonReport({ ...result, notes }), {
      project: project.name,
      simulated: project.simulated,
      seed,
      methodVersion: run.methodVersion,
      parameters: { ...parameters, experiments: result.basis.experiments.join(', '), by: result.by },
      inputs: Object.entries(run.inputs as Record<string, string>).map(([name, hash]) => ({ name, hash })),
      algorithms: (await findScoreSets(db, project.id)).map(({ label }) => label),
    });
    response.attachment('comparison-report.html').send(html);
  },
});
