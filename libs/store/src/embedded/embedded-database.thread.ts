import { once } from 'node:events';
import { parentPort, workerData } from 'node:worker_threads';
import { openDurably } from './open-durably';
import { SharedSession } from './shared-session';
import { serveSocket } from './socket-server';
import type { EmbeddedThreadData } from './start';
import { vacuumChangedTables } from './vacuum';

const VACUUM_INTERVAL_MS = 3000;

const { databaseFolder, socketPath } = workerData as EmbeddedThreadData;
const database = await openDurably(databaseFolder);
const session = new SharedSession(database);
const server = serveSocket(session).listen(socketPath);
await once(server, 'listening');
const vacuum = setInterval(() => session.runAlone(vacuumChangedTables), VACUUM_INTERVAL_MS);

parentPort?.postMessage('ready');
parentPort?.once('message', () => {
  clearInterval(vacuum);
  server.close();
  session.runAlone(async () => {
    await database.close();
    parentPort?.postMessage('stopped');
  });
});
