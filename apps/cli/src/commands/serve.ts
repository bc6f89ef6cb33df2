import { signInLink, startApi } from '@likeness/api';
import { requeueAbandonedRuns } from '@likeness/store/runs';
import { startWorker } from '@likeness/worker';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { ApiClient } from '../client/api-client';
import { DEFAULT_PORT } from '../client/connect';
import { concurrencyOption } from '../options/concurrency';
import { dataOption } from '../options/data';
import { wholeNumberFrom } from '../options/parsers';
import { runUntilStopped } from '../server/lifetime';
import { createLog } from '../server/log';
import { openBrowser } from '../server/open-browser';
import { createOwnerToken, knownOwnerToken } from '../server/owner-token';
import { keepStore, startStore } from '../server/start-store';

interface ServeFlags {
  demo?: boolean;
  data: string;
  host: string;
  port: number;
  publicUrl?: URL;
  concurrency: number;
  open: boolean;
}

export function define(command: Command): void {
  command
    .option('--demo', 'add a project of simulated data')
    .addOption(dataOption())
    .option('--host <host>', 'the address to listen on', '127.0.0.1')
    .option(
      '--port <number>',
      'the port to listen on, or 0 for any free one',
      wholeNumberFrom(0, 65_535),
      DEFAULT_PORT,
    )
    .addOption(
      new Option('--public-url <url>', 'where others reach this server, such as an HTTPS proxy')
        .env('LIKENESS_PUBLIC_URL')
        .argParser(parseOrigin),
    )
    .addOption(concurrencyOption(0))
    .option('--no-open', 'do not open a browser')
    .action(serve);
}

function serve({ demo, data, host, port, publicUrl, concurrency, open }: ServeFlags): Promise<never> {
  return runUntilStopped(async (onStop) => {
    const log = createLog();
    const store = await startStore(data, process.env.DATABASE_URL, onStop);
    await keepStore(store, onStop);
    // No worker outlives the embedded database, so there is no lease to wait out.
    if (!process.env.DATABASE_URL) await requeueAbandonedRuns(store, 0);
    if (concurrency > 0) onStop(startWorker(store, log, concurrency).stop);

    const ownerToken = knownOwnerToken(data) ?? createOwnerToken(data);
    // Only a worker can import the demo, and one on another machine may never come.
    let isStarting = Boolean(demo) && concurrency > 0;
    const api = await startApi(store, log, {
      host,
      port,
      ownerToken,
      publicUrl: publicUrl ?? null,
      isStarting: () => isStarting,
    });
    onStop(api.stop);

    const project = demo
      ? await (
          await import('../demo/load-demo')
        ).loadDemo(new ApiClient(api.url, ownerToken), log, () => (isStarting = false))
      : undefined;
    const link = signInLink(api.url, ownerToken, project);
    // A token that was set from outside is known to its owner, and is kept out of logs.
    const secret = process.env.LIKENESS_TOKEN && !process.stdout.isTTY;
    console.log(`Likeness is ready at ${api.url}`);
    console.log(`Sign in with ${secret ? signInLink(api.url, 'LIKENESS_TOKEN', project) : link}`);
    if (open && process.stdout.isTTY) await openBrowser(link, data);
  });
}

function parseOrigin(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (url && /^https?:$/.test(url.protocol) && url.pathname === '/') return url;
  throw new InvalidArgumentError('Give an address with no path, such as https://likeness.example.org.');
}
