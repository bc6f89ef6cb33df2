import type { RunKind } from '../runs';

export const sweepRun: RunKind<object, object> = {
  name: 'sweep',
  methodVersion: 1,
  title: () => 'Free the space of deleted files',
};
