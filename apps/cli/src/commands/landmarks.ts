import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { reviewReasons, schemeNamed } from '@likeness/faces/shapes';
import type { Landmarks } from '@likeness/formats/data';
import { FormatError } from '@likeness/formats/errors';
import { writePts, writeTem } from '@likeness/formats/landmarks';
import { type Command, Option } from 'commander';
import { detectPhotos } from '../input/detect-photos';
import { findPhotos } from '../input/find-photos';
import { printJson } from '../output/print';

const writers = {
  tem: (landmarks: Landmarks): string => writeTem(landmarks, schemeNamed(landmarks.scheme)?.curves),
  pts: writePts,
};

interface LandmarksFlags {
  out: string;
  format: keyof typeof writers;
  overwrite?: boolean;
  json?: boolean;
}

/** Keeps the extension only where it tells two photos apart, as with a.jpg and a.png. */
function outputNamer(names: string[]): (name: string) => string {
  const stem = (name: string): string => name.slice(0, -extname(name).length);
  const counts = new Map<string, number>();
  for (const key of names.map((name) => stem(name).toLowerCase()))
    counts.set(key, (counts.get(key) ?? 0) + 1);
  return (name) => (counts.get(stem(name).toLowerCase()) === 1 ? stem(name) : name);
}

/** A file that says something else may hold someone's corrections. */
function save(file: string, text: string, overwrite = false): boolean {
  if (!overwrite && existsSync(file) && readFileSync(file, 'utf8') !== text) {
    console.error(`Kept ${file}, which holds other landmarks. Add --overwrite to replace it.`);
    return false;
  }
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
  return true;
}

async function landmarks(paths: string[], { out, format, overwrite, json }: LandmarksFlags): Promise<void> {
  const { photos } = await findPhotos(paths, { detect: true });
  mkdirSync(out, { recursive: true });
  const outputName = outputNamer(photos.map(({ name }) => name));
  const rows = [...(await detectPhotos(photos))].map(([{ name }, faces]) => {
    const file = join(out, `${outputName(name)}.${format}`);
    const isSaved = faces.length > 0 && save(file, writers[format](faces[0].landmarks), overwrite);
    return { photo: name, file: isSaved ? file : null, faces: faces.length, review: reviewReasons(faces) };
  });
  if (rows.every(({ faces }) => faces === 0)) {
    throw new FormatError(
      { file: paths.join(', ') },
      'no face was found.',
      'Give photos that show a whole face.',
    );
  }
  if (json) return printJson({ photos: rows });
  const [saved, toCheck] = [rows.filter(({ file }) => file), rows.filter(({ review }) => review.length > 0)];
  console.log(
    `Wrote landmarks to ${out} for ${saved.length} of ${photos.length} photos; ${toCheck.length} to check.`,
  );
}

export function define(command: Command): void {
  command
    .argument('<photo-or-folder...>', 'photos, folders or zips')
    .requiredOption('--out <folder>', 'where to write a file of 68 iBUG points for each photo')
    .addOption(
      new Option('--format <format>', 'the kind of file').choices(Object.keys(writers)).default('tem'),
    )
    .option('--overwrite', 'replace landmark files that are already there')
    .option('--json', 'print the result as JSON')
    .action(landmarks);
}
