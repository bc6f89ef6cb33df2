import { access } from 'node:fs/promises';
import { basename } from 'node:path';
import type { ImportScoresParameters, ImportScoresResult } from '@likeness/store/run-kinds';
import type { Command } from 'commander';
import { addScoreOptions, scoreFilesOf, scoreOptionsOf, type ScoreFlags } from '../options/scores';
import { printJson } from '../output/print';
import { addDestinationOptions, openDestination, type DestinationFlags } from './destination';
import { importUploadedScores } from './send-scores';

export function defineImportScores(command: Command): void {
  addScoreOptions(addDestinationOptions(command))
    .description("send algorithms' scores, in any format that `roc` reads")
    .argument('<scores...>', 'files of scores. Each is an import of its own, and all share the options')
    .action(importScores);
}

async function importScores(paths: string[], flags: ScoreFlags & DestinationFlags): Promise<void> {
  const options = await scoreOptionsOf(flags);
  const imports = paths.map((path) => Object.entries(scoreFilesOf(path, flags)));
  await Promise.all(imports.flat().map(([, { path }]) => access(path)));
  const api = await openDestination(flags);
  const all: ImportScoresResult = { scoreSets: [], warnings: [] };
  for (const files of imports) {
    const ids = await Promise.all(
      files.map(async ([role, file]) => [role, await api.upload(flags.project, basename(file.path), file)]),
    );
    const uploads: ImportScoresParameters['files'] = Object.fromEntries(ids);
    const { scoreSets, warnings } = await importUploadedScores(api, flags.project, uploads, options);
    for (const warning of warnings) console.error(warning);
    for (const { algorithm, added } of flags.json ? [] : scoreSets) {
      console.log(`${algorithm}: ${added ? 'added to' : 'already in'} ${flags.project}.`);
    }
    all.scoreSets.push(...scoreSets);
    all.warnings.push(...warnings);
  }
  if (flags.json) printJson(all);
}
