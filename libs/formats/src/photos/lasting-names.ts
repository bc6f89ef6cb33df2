import { peopleFromFolders } from './file-names';

/**
 * What photos are called in a project: their paths without the folders that hold them all, down to their people's.
 * So the same photos get the same names from a folder, its parent or a zip. With `person`, all go under that name.
 */
export function lastingNames(paths: string[], person?: string): string[] {
  const split = (path: string): string[] =>
    path.split(/[\\/]/).filter((part) => !/^(\.*|[a-z]:)$/i.test(part));
  const parts = paths.map(split);
  const people = person ? [] : peopleFromFolders(paths);
  const holdsAll = (depth: number): boolean =>
    parts.every(
      (path, i) => depth < path.length - 1 && path[depth] === parts[0][depth] && path[depth] !== people[i],
    );
  let shared = 0;
  while (parts.length > 0 && holdsAll(shared)) shared++;
  return parts.map((path) => [...split(person ?? ''), ...path.slice(shared)].join('/'));
}
