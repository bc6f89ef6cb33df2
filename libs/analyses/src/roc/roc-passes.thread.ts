import { parentPort, workerData } from 'node:worker_threads';
import { Passes } from './passes';
import type { PassName } from './team';

const passes = new Passes(workerData.source, workerData.algorithm);

parentPort?.on(
  'message',
  ({ pass, input, counter }: { pass: PassName; input: never; counter: Int32Array }) => {
    parentPort?.postMessage(passes[pass](input, { counter }));
  },
);
