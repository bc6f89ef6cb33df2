import { afterAll } from 'vitest';
import { startServer } from './server';

/** For the top of an API test file: `const { api } = await serverForFile()`. Give each test a project of its own. */
export async function serverForFile(options = {}) {
  const server = await startServer(options);
  afterAll(() => server.stop('SIGKILL'));
  return server;
}
