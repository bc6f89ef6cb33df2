import { createServer } from 'node:http';
import { runningEmbeddedUrl } from '@likeness/store/embedded';
import { isReachable } from '@likeness/store/open';
import { startWorker } from '@likeness/worker';
import type { Command } from 'commander';
import { wholeNumberFrom } from '../number-options';
import { concurrencyOption } from '../server/concurrency-option';
import { dataOption } from '../server/data-option';
import { runUntilStopped } from '../server/lifetime';
import { createLog } from '../server/log';
import { keepStore, startStore } from '../server/start-store';

interface WorkerOptions {
  data: string;
  concurrency: number;
  healthPort?: number;
}

export function define(command: Command): void {
  command
    .addOption(dataOption())
    .addOption(concurrencyOption(1))
    .option('--health-port <number>', 'answer health checks on this port of 127.0.0.1', wholeNumberFrom(1))
    .action(work);
}

function work({ data, concurrency, healthPort }: WorkerOptions): Promise<never> {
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
