import type { Store } from '@likeness/store/open';

/** A job's context is one. */
export interface ProjectStore {
  store: Store;
  projectId: string;
}
