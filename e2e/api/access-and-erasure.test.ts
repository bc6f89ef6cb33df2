import { afterAll, describe } from 'vitest';
import { fullProject } from '../support/full-project';
import { serverForFile } from '../support/server-for-file';
import { accessTests, readingTest } from './filled/access';
import { erasureTests } from './filled/erasure';

// Filling a project is slow, so these share one. Walking the schema also leaves every analysis for an erasure to find.
const server = await serverForFile();
const lab = await fullProject(server.api, 'Qwyzk');

describe('access', async () => {
  readingTest(server, lab);
  // The rules are the same on either database.
  if (!server.databaseUrl) await accessTests(server, lab);
});
describe('erasure', () => afterAll(erasureTests(server, lab)));
