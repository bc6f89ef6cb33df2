import { createServer } from 'node:http';
import { runningEmbeddedUrl } from '@likeness/store/embedded';
import { isReachable } from '@likeness/store/open';
import { startWorker } from '@likeness/worker';
import type { Command } from 'commander';
import { concurrencyOption } from '../options/concurrency';
import { dataOption } from '../options/data';
import { wholeNumberFrom } from '../options/parsers';
import { runUntilStopped } from '../server/lifetime';
import { createLog } from '../server/log';
import { keepStore, startStore } from '../server/start-store';

interface WorkerFlags {
  data: string;
  concurrency: number;
  healthPort?: number;
}

export function define(command: Command): void {
  command
    .addOption(dataOption())
    .addOption(concurrencyOption(1))
    .option(
      '--health-port <number>',
      'answer health checks on this port of 127.0.0.1',
      wholeNumberFrom(1, 65_535),
    )
    .action(work);
}

function work({ data, concurrency, healthPort }: WorkerFlags): Promise<never> {
  return runUntilStopped(async (onStop) => {
    const store = await startStore(data, process.env.DATABASE_URL || runningEmbeddedUrl(data), onStop);
    await keepStore(store, onStop);
    onStop(startWorker(store, createLog(), concurrency).stop);
    if (healthPort) {
      const health = createServer(async (_, response) =>
        response.writeHead((await isReachable(store)) ? 200 : 503).end(),
      );
      health.listen(healthPort, '127.0.0.1');
    }
    console.log('The worker is ready.');
  });
}
