import { statSync } from 'node:fs';
import { basename, posix, sep } from 'node:path';
import { counted } from '@likeness/figures/numbers';
import { FormatError } from '@likeness/formats/errors';
import type { ImportPhotosResult } from '@likeness/store/run-kinds';
import type { Command } from 'commander';
import { pointFrameOption } from '../options/point-frame';
import { printJson } from '../output/print';
import { progressLine } from '../output/progress-line';
import { addDestinationOptions, openDestination, type DestinationFlags } from './destination';
import type { PhotoFile } from './send-photos';

interface ImportPhotosFlags extends DestinationFlags {
  person?: string;
  pointFrame: 'displayed' | 'stored';
  detect: boolean;
}

export function defineImportPhotos(command: Command): void {
  addDestinationOptions(command)
    .description('send photos, with any landmark files and tables of people and attributes')
    .argument('<paths...>', 'folders with a subfolder per person, zips, or single files')
    .option('--person <name>', 'whose the photos are, whatever their folders say')
    .addOption(pointFrameOption())
    .option('--no-detect', 'do not find landmarks for the photos that come without')
    .action(importPhotos);
}

async function filesIn(paths: string[]): Promise<PhotoFile[]> {
  const [{ listPhotoFiles }, { kindOf }] = await Promise.all([
    import('../input/list-photo-files'),
    import('@likeness/formats/photos'),
  ]);
  const hasFolder = paths.some((path) => statSync(path).isDirectory());
  const files = listPhotoFiles(paths).filter(({ name }) => kindOf(name));
  if (files.length === 0) {
    throw new FormatError(
      { file: paths.join(', ') },
      'there is no photo, landmark file, table or zip.',
      'Give JPEG, PNG, WebP, TIFF, PGM or BMP files, or folders of them.',
    );
  }
  return files.map(({ name, path }) => {
    // The folder's own name counts, as when it is dropped on the dashboard: it may be one person's.
    const top = hasFolder ? basename(path.slice(0, -name.length)) : '';
    return { name: posix.join(top, ...name.split(sep)), content: { path } };
  });
}

function summaryOf(result: ImportPhotosResult, project: string): string {
  const { photosAdded, peopleAdded, photosHeld, landmarksAdded, described, copies } = result;
  return [
    `Added ${counted(photosAdded, 'photo')} and ${counted(peopleAdded, 'person', 'people')} to ${project}.`,
    photosHeld > 0 && `It held ${counted(photosHeld, 'photo')} already.`,
    landmarksAdded > 0 && `Read landmarks for ${counted(landmarksAdded, 'photo')}.`,
    described > 0 && `Read attributes for ${described} of its people and photos.`,
    copies > 0 && `Flagged ${counted(copies, 'photo')} for review, as the same as another.`,
  ]
    .filter(Boolean)
    .join(' ');
}

async function importPhotos(paths: string[], flags: ImportPhotosFlags): Promise<void> {
  const { project, person, detect } = flags;
  const files = await filesIn(paths);
  const { sendPhotos } = await import('./send-photos');
  const options = {
    person,
    detect,
    pointFrame: flags.pointFrame === 'stored' ? 'STORED' : 'DISPLAYED',
  } as const;
  const result = await sendPhotos(
    await openDestination(flags),
    project,
    files,
    options,
    progressLine('Importing'),
  );
  for (const { message, remedy } of result.problems) console.error(`${message} ${remedy}`);
  if (flags.json) printJson(result);
  else console.log(summaryOf(result, project));
}
