import { resolve } from 'node:path';
import { startEmbeddedDatabase } from '@likeness/store/embedded';
import { LocalCopies, s3SettingsFrom } from '@likeness/store/files';
import { openStore, prepareStore, reachStore, type Store } from '@likeness/store/open';
import type { OnStop } from './lifetime';

const PRUNE_INTERVAL_MS = 60_000;

/** Opens the database at `databaseUrl`, or else starts the embedded one. */
export async function startStore(
  folder: string,
  databaseUrl: string | undefined,
  onStop: OnStop,
): Promise<Store> {
  const dataFolder = resolve(folder);
  const s3 = s3SettingsFrom(process.env);
  if (!databaseUrl) {
    const embedded = await startEmbeddedDatabase(dataFolder);
    onStop(embedded.stop);
    databaseUrl = embedded.url;
  }
  const store = await openStore({ databaseUrl, dataFolder, s3 });
  onStop(store.close);
  await reachStore(store);
  return store;
}

/** Brings a store up to date for a process that is to go on using it. */
export async function keepStore(store: Store, onStop: OnStop): Promise<void> {
  await prepareStore(store);
  if (!store.location.s3) return;
  const copies = new LocalCopies(store.location);
  // A failure means that the database is down, which the requests and runs report.
  const timer = setInterval(() => copies.prune(store.db).catch(() => {}), PRUNE_INTERVAL_MS);
  onStop(async () => clearInterval(timer));
}
