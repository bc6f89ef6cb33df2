import { once } from 'node:events';

export type OnStop = (stop: () => Promise<void>) => void;

/** Starts a service, and stops its parts in reverse order on Ctrl-C, on SIGTERM, or if the start fails. */
export async function runUntilStopped(start: (onStop: OnStop) => Promise<void>): Promise<never> {
  const stops: (() => Promise<void>)[] = [];
  const signalled = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  try {
    await start((stop) => stops.unshift(stop));
    await signalled;
  } finally {
    for (const stop of stops) await stop();
  }
  process.exit(0);
}
