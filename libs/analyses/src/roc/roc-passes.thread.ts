import { parentPort, workerData } from 'node:worker_threads';
import { Passes } from './passes';
import type { PassName } from './team';

const passes = new Passes(workerData.source, workerData.algorithm);

parentPort?.on(
  'message',
  ({ pass, input, counter }: { pass: PassName; input: never; counter: Int32Array }) => {
    // A view of the kernel's memory would take all of that memory with it.
    const fields = Object.entries(passes[pass](input, { counter })).map(([name, value]) => [
      name,
      value.slice(),
    ]);
    parentPort?.postMessage(
      Object.fromEntries(fields),
      fields.flatMap(([, value]) => value.buffer ?? []),
    );
  },
);
