import { extname, resolve } from 'node:path';
import type { Store } from '@likeness/store/open';
import type { Response } from 'express';

/** Its type comes from `name`. With `download`, a browser saves it under that name. */
export async function sendStoredFile(
  response: Response,
  store: Store,
  fileId: string,
  { name, download = false }: { name: string; download?: boolean },
): Promise<void> {
  const path = resolve(await store.files.localPath(fileId));
  // Only an image is part of a page. Anything else leaves the server, and so belongs in the log.
  if (download || !/\.(png|jpe?g|webp)$/.test(name)) response.attachment(name);
  response.type(extname(name)).set({
    // Kept by the browser, which asks each time whether it may still see it.
    'Cache-Control': 'private, no-cache',
    'Content-Security-Policy': "sandbox; default-src 'none'",
    ETag: `"${fileId}"`,
  });
  response.sendFile(path, { dotfiles: 'allow', cacheControl: false, lastModified: false });
}
