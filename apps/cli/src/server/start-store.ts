import { resolve } from 'node:path';
import { startEmbeddedDatabase } from '@likeness/store/embedded';
import { openStore, prepareStore, type Store } from '@likeness/store/open';
import type { OnStop } from './lifetime';

/** Opens the database at `databaseUrl`, or else starts the embedded one, and brings it up to date. */
export async function startStore(
  folder: string,
  databaseUrl: string | undefined,
  onStop: OnStop,
): Promise<Store> {
  const dataFolder = resolve(folder);
  if (!databaseUrl) {
    const embedded = await startEmbeddedDatabase(dataFolder);
    onStop(embedded.stop);
    databaseUrl = embedded.url;
  }
  const store = openStore({ databaseUrl, dataFolder });
  onStop(store.close);
  await prepareStore(store);
  return store;
}
