import { once } from 'node:events';
import { reportFailure } from '../output/report-failure';

export type OnStop = (stop: () => Promise<void>) => void;

/** Stops the parts that `work` started, in reverse order, however it ends. */
export async function stoppingAfter(work: (onStop: OnStop) => Promise<unknown>): Promise<void> {
  const stops: (() => Promise<void>)[] = [];
  try {
    await work((stop) => stops.unshift(stop));
  } finally {
    for (const stop of stops) await stop();
  }
}

/** Runs a service until Ctrl-C or SIGTERM. */
export async function runUntilStopped(start: (onStop: OnStop) => Promise<void>): Promise<never> {
  process.on('uncaughtException', reportFailure);
  const signalled = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  await stoppingAfter((onStop) => start(onStop).then(() => signalled));
  process.exit(0);
}
