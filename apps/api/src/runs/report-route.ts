import { readFile } from 'node:fs/promises';
import { parse } from 'node:path';
import type { ComparisonResult } from '@likeness/analyses/comparison';
import type { Report, ReportImage, StudyResult } from '@likeness/figures/report';
import type { Run } from '@likeness/store/database';
import { isOutOfDate } from '@likeness/store/runs';
import type { WithBasis } from '@likeness/store/trials';
import type { Context } from '../server/context';
import { found, Refusal } from '../server/refusal';
import { projectRoute } from '../server/route';

const MOST_IMAGES = 48;
const imageTypes: Record<string, ReportImage['type']> = {
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.webp': 'image/webp',
};

/** Those of as many people as fit, and how many are left out. A study names an image "person, what it shows". */
async function imagesOf({ db, store }: Context, runId: string): Promise<[ReportImage[], number]> {
  const files = await db.runFile.findMany({ where: { runId } });
  const all = files
    .filter(({ name }) => parse(name).ext in imageTypes)
    .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }))
    .map((file) => ({ ...file, identity: file.name.replace(/, [^,]*$/, '') }));
  const cutShort = all.at(MOST_IMAGES)?.identity;
  const kept = all
    .slice(0, MOST_IMAGES)
    .filter(({ identity }) => identity !== cutShort || identity === all[0].identity);
  const images = kept.map(async ({ name, fileId, identity }) => ({
    identity,
    caption: parse(name).name,
    type: imageTypes[parse(name).ext],
    bytes: await readFile(await store.files.localPath(fileId)),
  }));
  return [await Promise.all(images), all.length - kept.length];
}

async function reportOf(context: Context, { id, kind, result }: Run): Promise<Report> {
  const { comparisonReport, studyReport } = await import('@likeness/figures/report');
  const stored: unknown = result;
  if (stored && kind === 'comparison') {
    const { basis, notes, ...comparison } = stored as WithBasis<ComparisonResult>;
    const leftOut = basis.problems.map(({ message }) => `${message} They are left out.`);
    return comparisonReport({ ...comparison, notes: [...leftOut, ...notes] });
  }
  if (stored && Object.hasOwn(stored, 'study'))
    return studyReport(stored as StudyResult, ...(await imagesOf(context, id)));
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
