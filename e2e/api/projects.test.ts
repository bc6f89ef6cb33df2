import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Api, ERRORS } from '../support/api';
import { serverForFile } from '../support/server-for-file';

const server = await serverForFile();
const { api } = server;
const listProjects = { method: 'POST', body: JSON.stringify({ query: '{ projects { totalCount } }' }) };

test('a project is made, renamed, listed by page and deleted with its files', async () => {
  for (const slug of ['one', 'two', 'three']) await api.createProject(slug);
  await api.mutate(`mutation { projectUpdate(project: "two", input: { name: " Second " }) { ${ERRORS} } }`);
  const page = '{ totalCount nodes { name } pageInfo { hasNextPage endCursor } }';
  const { projects: first } = await api.query(`{ projects(first: 2) ${page} }`);
  expect(first).toMatchObject({ totalCount: 3, nodes: [{ name: 'three' }, { name: 'Second' }] });
  const { projects: last } = await api.query(`{ projects(after: "${first.pageInfo.endCursor}") ${page} }`);
  expect(last).toMatchObject({ nodes: [{ name: 'one' }], pageInfo: { hasNextPage: false } });

  await api.upload('one', 'a.csv', 'same,score\n');
  const folder = join(server.dataFolder, 'files', (await api.project('one', 'id')).id);
  expect(readdirSync(folder)).toHaveLength(1);
  await api.mutate(`mutation { projectDelete(project: "one") { ${ERRORS} } }`);
  expect(readdirSync(folder)).toEqual([]);
  await expect(api.project('one', 'id')).rejects.toThrow('There is no project');
});

test.each([
  ['two', 'Another project has that slug'],
  ['Not a slug', 'small letters'],
])('the slug "%s" is a user error with its field', async (slug, message) => {
  const { projectCreate } = await api.query(`mutation { projectCreate(slug: "${slug}") { ${ERRORS} } }`);
  expect(projectCreate.errors).toMatchObject([{ field: 'slug', message: expect.stringContaining(message) }]);
});

test.each([undefined, 'wrong'])('the token %s opens nothing but the health check', async (token) => {
  const stranger = new Api(server.url, token);
  expect((await stranger.reply('{ projects { totalCount } }')).errors[0].message).toBe(
    'You are not signed in.',
  );
  expect((await stranger.fetch('/api/projects/two/uploads?name=a', { method: 'POST' })).status).toBe(401);
  expect((await stranger.fetch('/healthz')).status).toBe(200);
});

test("the link's cookie works for our own pages, and not for another site's, even on this machine", async () => {
  const signedIn = await fetch(server.signInLink, { redirect: 'manual' });
  const setCookie = signedIn.headers.get('Set-Cookie')!;
  expect(setCookie).toMatch(/HttpOnly; SameSite=Strict/);
  expect(setCookie).not.toContain(server.token);
  const statusWith = async (headers) => {
    headers = { Cookie: setCookie.split(';')[0], 'Content-Type': 'application/json', ...headers };
    return (await fetch(`${server.url}/graphql`, { ...listProjects, headers })).status;
  };
  expect(await statusWith({ 'Sec-Fetch-Site': 'same-origin', Origin: server.url })).toBe(200);
  expect(await statusWith({ 'Sec-Fetch-Site': 'same-site', Origin: 'http://127.0.0.1:1' })).toBe(401);
  expect(await statusWith({ Origin: 'http://127.0.0.1:1' })).toBe(401);
});
