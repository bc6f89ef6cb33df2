const systemRemedies: Record<string, [problem: string, remedy: string]> = {
  ENOENT: ['no such file or folder', 'Check the path.'],
  EISDIR: ['this is a folder', 'Name a file.'],
  ENOTDIR: ['this is not a folder', 'Check the path.'],
  EEXIST: ['this is a file, where a folder is needed', 'Choose another name.'],
  EACCES: ['permission denied', 'Check who may read and write it.'],
  ENOSPC: ['the disk is full', 'Free some space and try again.'],
};

/** Prints what the user can act on without a stack trace, and anything else with one. */
export function reportFailure(error: unknown): never {
  const { message, remedy, code, path } = error as NodeJS.ErrnoException & { remedy?: string };
  const system = systemRemedies[code ?? ''];
  if (remedy !== undefined) console.error(`${message}\n${remedy}`);
  else if (system) console.error(`${path ?? 'likeness'}: ${system[0]}.\n${system[1]}`);
  else console.error(error);
  process.exit(1);
}
