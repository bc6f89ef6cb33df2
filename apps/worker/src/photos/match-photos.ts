import { randomUUID } from 'node:crypto';
import type { CollectedPhoto } from '@likeness/formats/data';
import { lastingNames } from '@likeness/formats/photos';
import { nameFinder } from '@likeness/store/photos';
import type { ImportProblem } from '@likeness/store/run-kinds';
import type { HeldPhoto } from './held-photos';
import type { StoredPhoto } from './store-originals';

/** A row of the project, old or new, with what an import has for it. */
export interface Entry {
  id: string;
  name: string;
  person: string | null;
  photo: CollectedPhoto & Partial<StoredPhoto>;
  held?: HeldPhoto;
}

function sameEnd(first: string, second: string): boolean {
  return `/${first}`.endsWith(`/${second}`) || `/${second}`.endsWith(`/${first}`);
}

/** Gives each photo its row: the one that holds it already, one that knew it by name only, or a new one. */
export function matchPhotos(
  photos: StoredPhoto[],
  held: HeldPhoto[],
  person: string | undefined,
): { entries: Entry[]; problems: ImportProblem[] } {
  const byFile = Map.groupBy(held, ({ fileId }) => fileId);
  const findNameOnly = nameFinder(byFile.get(null) ?? []);
  const taken = new Set(held.map(({ name }) => name));
  const seen = new Set<string>();
  const entries = new Map<string, Entry>();
  const problems: ImportProblem[] = [];
  const paths = photos.map(({ name }) => name);
  const [names, fullPaths] = [lastingNames(paths, person), lastingNames([...paths, ''])];
  photos.forEach((photo, i) => {
    // A zip may lie beside the folder that it was made from.
    if (seen.has(names[i] + photo.fileId)) return;
    seen.add(names[i] + photo.fileId);
    const whose = person ?? photo.person;
    const unclaimed = (byFile.get(photo.fileId) ?? []).filter(({ id }) => !entries.has(id));
    const row =
      unclaimed.find(({ name }) => name === names[i]) ??
      unclaimed.find(
        ({ name, identity }) => sameEnd(name, names[i]) && (!identity || !whose || identity === whose),
      ) ??
      findNameOnly(names[i], whose);
    if (row && !entries.has(row.id)) {
      // Someone may have moved it to another person since it was first imported.
      entries.set(row.id, { id: row.id, name: row.name, person: row.identity ?? whose, photo, held: row });
      return;
    }
    const [id, name] = [randomUUID(), [names[i], fullPaths[i]].find((each) => !taken.has(each))];
    if (name) {
      taken.add(name);
      entries.set(id, { id, name, person: whose, photo });
    } else {
      problems.push({
        file: photo.name,
        message: `${photo.name}: the project has a different photo called ${names[i]}.`,
        remedy: 'Rename this one, or delete that one, and import it again.',
      });
    }
  });
  return { entries: [...entries.values()], problems };
}
