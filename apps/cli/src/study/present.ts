import { writeFile } from 'node:fs/promises';
import type { StudySummary } from '@likeness/analyses/study-design';
import type { ImageRow } from '@likeness/analyses/study-images';
import type { Collection } from '@likeness/faces/matchers';
import type { StudyResult } from '@likeness/figures/report';
import { textTable, printJson } from '../output/print';
import { writePlot } from '../output/write-plot';
import { reportImages, writeImages } from './images';

export interface OutputFlags {
  json?: boolean;
  plot?: string;
  report?: string;
  images?: string;
}

interface StudyRun {
  result: StudyResult;
  parameters: { seed: number };
  collection?: Collection;
  /** Drawn only if they are asked for. */
  imageRows?: () => Iterable<ImageRow>;
}

export function warnOfLeftOut({ leftOut, disputed }: Pick<StudySummary, 'leftOut' | 'disputed'>): void {
  for (const { identity, photo } of disputed) {
    console.error(`Left out ${photo} of ${identity}: the same file is filed under another person too.`);
  }
  for (const { identity, photos, needed } of leftOut) {
    console.error(
      `Left out ${identity}: the study needs ${needed} different photos, and they have ${photos}.`,
    );
  }
}

async function resultText(result: StudyResult): Promise<string> {
  const { studyReport } = await import('@likeness/figures/report');
  const tables = studyReport(result).sections[0].tables ?? [];
  const text = tables
    .slice(0, 1)
    .filter(({ rows }) => rows.length > 0)
    .map(
      ({ caption, columns, rows, words }) =>
        `${caption}\n${textTable(
          [...columns],
          rows.map((row) => row.map((cell) => String(cell ?? '–'))),
          words ? columns.length : 1,
        )}`,
    );
  return [result.headline, ...text, `Methods. ${result.methods}`].join('\n\n');
}

export async function present(run: StudyRun, { json, plot, report, images }: OutputFlags): Promise<void> {
  const { result, parameters, collection, imageRows = () => [] } = run;
  const simulated = result.study === 'simulation';
  if (!simulated) warnOfLeftOut(result);
  if (json) printJson(result);
  else console.log(await resultText(result));
  await writePlot(plot, ({ studyFigure }) => studyFigure(result), { simulated });
  if (report) {
    const { reportHtml, studyReport } = await import('@likeness/figures/report');
    const inputs = collection?.photos.map(({ id, sha256 }) => ({ name: id, hash: sha256 })) ?? [];
    const page = studyReport(result, await reportImages(imageRows()));
    await writeFile(report, reportHtml(page, { inputs, seed: parameters.seed, parameters, simulated }));
  }
  if (images) await writeImages(imageRows(), images);
}
