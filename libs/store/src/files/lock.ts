import { createRequire } from 'node:module';

/**
 * An exclusive lock on an open file, which the system gives up when the file is closed or its process dies.
 * The package has no types at 1.5, where it is pinned because 1.6 crashes Node 20.
 */
export const { tryLock } = createRequire(import.meta.url)('fs-native-extensions') as {
  tryLock(descriptor: number): boolean;
};
