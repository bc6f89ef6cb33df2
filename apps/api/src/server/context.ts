import type { Store } from '@likeness/store/open';
import type DataLoader from 'dataloader';
import type { Logger } from 'pino';
import type { Viewer } from '../access/viewer';

export interface Settings {
  ownerToken: string;
  /** Where participants and colleagues reach the server, if not at the address on which it listens. */
  publicUrl: URL | null;
  /** While true, the health check says to wait. */
  isStarting(): boolean;
}

/** Made for each request. */
export interface Context {
  store: Store;
  db: Store['db'];
  log: Logger;
  settings: Settings;
  /** Null for a stranger. */
  viewer: Viewer | null;
  loaders: Map<unknown, DataLoader<unknown, unknown>>;
}
