import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import type { ComparisonResult } from '@likeness/analyses/comparison';
import { writeFigure } from '@likeness/figures/files';
import { comparisonFigure, panelsOf } from '@likeness/figures/plots';
import { comparisonReport, reportHtml } from '@likeness/figures/report';
import type { InputFile } from '@likeness/formats/data';
import { scoreFilesOf } from '../options/scores';
import type { CompareFlags } from './options';

export async function writeFigures(
  result: ComparisonResult,
  trials: InputFile[],
  flags: CompareFlags,
): Promise<void> {
  const { plot, report, scores, mapping, seed, by, pool, correction } = flags;
  if (plot !== undefined) {
    const panels = result.conditions.flatMap((each) =>
      panelsOf(each).map((panel) => ({
        ...panel,
        group: [each.condition, panel.group].filter(Boolean).join(', ') || null,
      })),
    );
    await writeFigure(comparisonFigure(panels), plot);
  }
  if (report !== undefined) {
    const files = [...trials, ...(scores === undefined ? [] : Object.values(scoreFilesOf(scores, flags)))];
    const inputs = [];
    for (const path of [...files.map((file) => file.path), mapping, flags.options]) {
      if (path) inputs.push({ name: basename(path), hash: await hashOf(path) });
    }
    const { distance, chosenBy, minRt, minTrials, skipBadTrials } = flags;
    const parameters = {
      ...result.scale,
      by,
      pool,
      correction,
      distance,
      chosenBy,
      minRt,
      minTrials,
      skipBadTrials,
    };
    await writeFile(report, reportHtml(comparisonReport(result), { inputs, seed, parameters }));
  }
}

async function hashOf(path: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return hash.digest('hex');
}
