import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import type { ComparisonResult } from '@likeness/analyses/comparison';
import { writeFigure } from '@likeness/figures/files';
import { comparisonFigure, panelsOf } from '@likeness/figures/plots';
import { comparisonReport, reportHtml } from '@likeness/figures/report';
import type { InputFile } from '@likeness/formats/data';
import { scoreRoles } from '@likeness/formats/scores';
import { scoreFilesOf } from '../options/scores';
import type { CompareFlags } from './options';

/** A report lists its inputs by name and hash, without the folders that they lay in. */
const NOT_PARAMETERS = [...scoreRoles, 'trials', 'mapping', 'options', 'plot', 'report', 'json', 'seed'];

export async function writeFigures(
  result: ComparisonResult,
  trials: InputFile[],
  flags: CompareFlags,
): Promise<void> {
  const { plot, report, scores, mapping, seed } = flags;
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
    const settings = Object.entries(flags).filter(([name]) => !NOT_PARAMETERS.includes(name));
    const parameters = { ...result.scale, ...Object.fromEntries(settings) };
    await writeFile(report, reportHtml(comparisonReport(result), { inputs, seed, parameters }));
  }
}

async function hashOf(path: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return hash.digest('hex');
}
