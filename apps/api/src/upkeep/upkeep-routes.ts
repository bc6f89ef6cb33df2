import { writeBackup } from '@likeness/store/backup';
import { checkFiles } from '@likeness/store/files';
import type { Route } from '../server/route';

const KEEP_ALIVE_MS = 10_000;

export const backupRoute: Route = {
  method: 'get',
  path: '/api/backup',
  access: 'administrator',
  handle: (_request, response, { store }) => writeBackup(store, response.attachment('likeness-backup.zip')),
};

export const checkRoute: Route = {
  method: 'get',
  path: '/api/check',
  access: 'administrator',
  async handle(_request, response, { store }) {
    // Reading every file can outlast a proxy's patience, and JSON may start with spaces.
    const timer = setInterval(() => response.write(' '), KEEP_ALIVE_MS);
    response.type('json');
    response.end(JSON.stringify(await checkFiles(store).finally(() => clearInterval(timer))));
  },
};
