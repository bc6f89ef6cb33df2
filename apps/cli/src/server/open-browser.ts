import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import open from 'open';

/** By way of a private file, as Jupyter does: other users of the machine can read a browser's arguments. */
export async function openBrowser(link: string, dataFolder: string): Promise<void> {
  const page = resolve(dataFolder, 'sign-in.html');
  const refresh = `<meta http-equiv="refresh" content="0;url=${link.replaceAll('&', '&amp;')}">`;
  writeFileSync(page, `<!doctype html><title>Likeness</title>${refresh}`, { mode: 0o600 });
  // The link has been printed, so a machine with no browser loses nothing.
  await open(page).catch(() => {});
}
