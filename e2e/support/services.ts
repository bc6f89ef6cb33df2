// A Postgres server and an S3 server of a test's own, which it may stop and start.
import { execFileSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { CreateBucketCommand, S3Client } from '@aws-sdk/client-s3';
import pg from 'pg';
import { eventually } from './api';
import { scratchFolder } from './likeness';

async function freePorts(count) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => (server.address() as AddressInfo).port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

export function startPostgres() {
  // Postgres will not run as root, so its folder must be one that another user can reach.
  const folder = mkdtempSync('/tmp/likeness-postgres-');
  chmodSync(folder, 0o777);
  const asUser = process.getuid?.() === 0 ? ['runuser', '-u', 'postgres', '--'] : [];
  const run = (program, ...args) => {
    const [command, ...rest] = [...asUser, join(process.env.LIKENESS_TEST_POSTGRES_BIN!, program), ...args];
    execFileSync(command, [...rest, '-D', join(folder, 'data')], { cwd: folder, stdio: 'ignore' });
  };
  const start = () => run('pg_ctl', 'start', '-w', '-l', 'log', '-o', `-c listen_addresses= -k ${folder}`);
  const crash = () => run('pg_ctl', 'stop', '-m', 'immediate');
  run('initdb', '--auth=trust', '--username=likeness', '--encoding=UTF8', '--no-sync');
  start();
  const url = `postgresql://likeness@localhost/postgres?host=${folder}`;
  return {
    url,
    async query(sql) {
      const client = new pg.Client(url);
      await client.connect();
      return (await client.query(sql).finally(() => client.end())).rows;
    },
    start,
    crash,
    remove() {
      crash();
      rmSync(folder, { recursive: true });
    },
  };
}

/** SeaweedFS, with one bucket. `env` points Likeness at it. */
export async function startS3() {
  const folder = scratchFolder();
  const [accessKey, secretKey] = [8, 16].map((bytes) => randomBytes(bytes).toString('hex'));
  const identity = {
    name: 'likeness',
    credentials: [{ accessKey, secretKey }],
    actions: ['Admin', 'Read', 'Write', 'List'],
  };
  writeFileSync(join(folder, 's3.json'), JSON.stringify({ identities: [identity] }));
  const ports = await freePorts(8);
  const portOptions = ['s3', 'master', 'volume', 'filer'].flatMap((part, index) => [
    `-${part}.port=${ports[index]}`,
    `-${part}.port.grpc=${ports[index + 4]}`,
  ]);
  const options = '-s3 -s3.config=s3.json -s3.port.iceberg=0 -dir=. -ip=127.0.0.1 -ip.bind=127.0.0.1';
  const small = '-master.telemetry=false -master.volumeSizeLimitMB=64 -volume.max=20 -volume.minFreeSpace=0';
  const args = ['server', ...`${options} ${small}`.split(' '), ...portOptions];
  const child = spawn(process.env.LIKENESS_TEST_WEED!, args, { cwd: folder, stdio: 'ignore' });
  process.once('exit', () => child.kill('SIGKILL'));

  const endpoint = `http://127.0.0.1:${ports[0]}`;
  const credentials = { accessKeyId: accessKey, secretAccessKey: secretKey };
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';
  const client = new S3Client({ endpoint, credentials, region: 'us-east-1', forcePathStyle: true });
  await eventually(() => client.send(new CreateBucketCommand({ Bucket: 'likeness' })).catch(() => null));
  return {
    env: {
      LIKENESS_S3_URL: `${endpoint}/likeness`,
      AWS_ACCESS_KEY_ID: accessKey,
      AWS_SECRET_ACCESS_KEY: secretKey,
    },
    stop: () => child.kill('SIGKILL'),
  };
}
