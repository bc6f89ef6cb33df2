import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { Api } from './api';
import { likenessPath, scratchFolder } from './likeness';

/** A new, empty database on the test Postgres server. */
export async function createPostgresDatabase() {
  const url = new URL(process.env.LIKENESS_TEST_POSTGRES!);
  const admin = new pg.Client(url.href);
  await admin.connect();
  url.pathname = `/likeness_test_${randomBytes(6).toString('hex')}`;
  await admin.query(`CREATE DATABASE ${url.pathname.slice(1)}`).finally(() => admin.end());
  return url.href;
}

/** Runs `likeness serve` or `likeness worker` until it prints a line that matches `ready`. */
export async function startProcess(args: string[], env: NodeJS.ProcessEnv, ready: RegExp) {
  const child = spawn(process.execPath, [likenessPath, ...args], { env: { ...process.env, ...env } });
  const kill = () => child.kill('SIGKILL');
  process.once('exit', kill);
  const exited = once(child, 'close').finally(() => process.off('exit', kill));
  let output = '';
  const match = await new Promise<RegExpExecArray>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk) => {
        const found = ready.exec((output += chunk));
        if (found) resolve(found);
      });
    }
    void exited.then(() => reject(new Error(output)));
  });
  return {
    match,
    pid: child.pid!,
    output: () => output,
    /** Gives the exit code. */
    async stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}

/**
 * A real server on a free port, on the kind of database that this test project is for.
 * `restart()` starts another on the same store and port.
 */
export async function startServer(options: any = {}) {
  const { args = [], port = 0, token = randomBytes(12).toString('hex') } = options;
  const onPostgres = process.env.LIKENESS_TEST_DATABASE === 'postgres';
  const databaseUrl = options.databaseUrl ?? (onPostgres ? await createPostgresDatabase() : '');
  const dataFolder = options.dataFolder ?? newDataFolder(!databaseUrl);
  const env = { LIKENESS_TOKEN: token, DATABASE_URL: databaseUrl, ...options.env };
  const serve = ['serve', '--data', dataFolder, '--port', String(port), ...args];
  const { match, ...running } = await startProcess(serve, env, /ready at (\S+)\n/);
  const url = match[1];
  return {
    ...running,
    url,
    token,
    dataFolder,
    databaseUrl,
    api: new Api(url, token),
    signInLink: `${url}/api/sign-in?token=${token}`,
    /** For commands that talk to this server, or to its store. */
    env: { ...env, LIKENESS_URL: url, LIKENESS_DATA: dataFolder },
    async restart(signal?: NodeJS.Signals) {
      await running.stop(signal);
      return startServer({ ...options, token, dataFolder, databaseUrl, port: new URL(url).port });
    },
  };
}

/** Copying a database that has just been made is some seconds quicker than making one. */
function newDataFolder(embedded: boolean) {
  const folder = join(scratchFolder(), 'data');
  const template = process.env.LIKENESS_TEST_TEMPLATE;
  if (embedded && template && existsSync(template)) cpSync(template, folder, { recursive: true });
  return folder;
}
