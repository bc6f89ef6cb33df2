import { readdirSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import type { InputFile } from '@likeness/formats/data';
import { kindOf, listFolder, stemOf } from '@likeness/formats/photos';

/** Files below the named folders, the named files, and landmark files beside named photos. */
export function listPhotoFiles(given: string[]): InputFile[] {
  const paths = new Set<string>();
  const namedStems = new Map<string, Set<string>>();
  let root: string | undefined;
  for (const name of given) {
    const [isFolder, path] = [statSync(name).isDirectory(), resolve(name)];
    const folder = isFolder ? path : dirname(path);
    root ??= folder;
    while (relative(root, folder).split(sep)[0] === '..') root = dirname(root);
    if (isFolder) for (const file of listFolder(path)) paths.add(file.path);
    else {
      if (!kindOf(relative(folder, path)))
        console.error(`Left out ${name}: it is not named as a photo, a landmark file, a table or a zip.`);
      paths.add(path);
      namedStems.getOrInsert(folder, new Set()).add(stemOf(path));
    }
  }
  for (const [folder, stems] of namedStems) {
    for (const name of readdirSync(folder)) {
      if (kindOf(name) !== 'photo' && stems.has(stemOf(name))) paths.add(join(folder, name));
    }
  }
  return [...paths].map((path) => ({ path, name: relative(root ?? '', path) }));
}
