import { readFile } from 'node:fs/promises';
import type { Report, ReportImage, StudyResult } from '@likeness/figures/report';
import type { StudyImage } from '@likeness/store/run-kinds';
import type { Context } from '../server/context';
import { found } from '../server/refusal';

const MOST_PEOPLE_SHOWN = 4;

async function imagesOf({ db, store }: Context, runId: string, images: StudyImage[]): Promise<ReportImage[]> {
  const files = await db.runFile.findMany({ where: { runId } });
  const people = [...new Set(images.map(({ identity }) => identity))].slice(0, MOST_PEOPLE_SHOWN);
  return Promise.all(
    images
      .filter(({ identity }) => people.includes(identity))
      .map(async ({ identity, caption, file }) => {
        const { fileId } = found(
          files.find(({ name }) => name === file),
          'file',
        );
        const bytes = await readFile(await store.files.localPath(fileId));
        return { identity, caption: `${identity}, ${caption}`, type: 'image/webp', bytes };
      }),
  );
}

/** Saved studies and tests with the same design share one run, so there may be several. */
async function savedAs({ db }: Context, runId: string): Promise<{ name: string; notes: string }[]> {
  const orderBy = { createdAt: 'asc' } as const;
  return [
    ...(await db.study.findMany({ where: { OR: [{ runId }, { outcomeRunId: runId }] }, orderBy })),
    ...(await db.contaminationTest.findMany({ where: { runs: { some: { runId } } }, orderBy })),
  ];
}

export async function reportOfStudy(
  context: Context,
  runId: string,
  result: StudyResult & { images?: StudyImage[] },
): Promise<Report> {
  const { studyReport } = await import('@likeness/figures/report');
  const { images = [] } = result;
  const shown = await imagesOf(context, runId, images);
  const report = studyReport(result, shown, images.length - shown.length);
  const saved = await savedAs(context, runId);
  const notes = saved.map(({ notes }) => notes).filter(Boolean);
  return {
    ...report,
    title: saved.length > 0 ? `${report.title}: ${saved.map(({ name }) => name).join('; ')}` : report.title,
    sections:
      notes.length > 0 ? [{ heading: 'Notes', paragraphs: notes }, ...report.sections] : report.sections,
  };
}
