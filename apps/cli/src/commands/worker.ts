import { runningEmbeddedUrl } from '@likeness/store/embedded';
import { startWorker } from '@likeness/worker';
import type { Command } from 'commander';
import { concurrencyOption } from '../server/concurrency-option';
import { dataOption } from '../server/data-option';
import { runUntilStopped } from '../server/lifetime';
import { createLog } from '../server/log';
import { startStore } from '../server/start-store';

export function define(command: Command): void {
  command
    .addOption(dataOption())
    .addOption(concurrencyOption(1))
    .action(({ data, concurrency }: { data: string; concurrency: number }) =>
      runUntilStopped(async (onStop) => {
        const store = await startStore(data, process.env.DATABASE_URL || runningEmbeddedUrl(data), onStop);
        onStop((await startWorker(store, createLog(), concurrency)).stop);
        console.log('The worker is ready.');
      }),
    );
}
