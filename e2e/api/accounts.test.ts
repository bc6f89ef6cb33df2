import { getIntrospectionQuery } from 'graphql';
import { expect, test } from 'vitest';
import { Browser, invite, newMember, PASSWORD } from '../support/accounts';
import { Api, ERRORS, eventually } from '../support/api';
import { serverForFile } from '../support/server-for-file';

const server = await serverForFile();
const { api } = server;
const statusOf = async (response) => (await response).status;
const canUpload = async (client, slug) =>
  (await client.fetch(`/api/projects/${slug}/uploads?name=a`, { method: 'POST' })).ok;

async function newToken(client, project, role) {
  const { secret, apiToken } = await client.mutate(
    `mutation { apiTokenCreate(project: "${project}", name: "script", role: ${role}) { secret apiToken { id } ${ERRORS} } }`,
  );
  return { script: new Api(server.url, secret), id: apiToken.id };
}

test('an invitation works once, and gives its role in its project only', async () => {
  const [slug, other] = [await api.createProject(), await api.createProject()];
  const form = {
    secret: await invite(api, slug, 'Viewer@Example.org', 'VIEWER'),
    name: 'V',
    password: PASSWORD,
  };
  const viewer = new Browser(server.url);
  expect(await statusOf(viewer.post('/api/invitation/accept', { ...form, password: 'short' }))).toBe(400);
  expect(await statusOf(viewer.post('/api/invitation/accept', form))).toBe(200);
  expect(await statusOf(new Browser(server.url).post('/api/invitation/accept', form))).toBe(404);
  expect(await viewer.query('{ me { email } projects { nodes { slug role } } }')).toEqual({
    me: { email: 'viewer@example.org' },
    projects: { nodes: [{ slug, role: 'VIEWER' }] },
  });
  expect(await canUpload(viewer, slug)).toBe(false);
  await expect(viewer.project(other, 'name')).rejects.toThrow('There is no project');
  expect(await statusOf(viewer.fetch('/api/backup'))).toBe(403);
});

test("inviting someone's address does not open their account", async () => {
  const slug = await api.createProject();
  await newMember(api, slug, 'EDITOR', 'colleague@example.org');
  const other = await newMember(api, slug, 'VIEWER');
  const secret = await invite(other, await other.createProject(), 'colleague@example.org', 'VIEWER');
  const accept = (password) =>
    statusOf(new Browser(server.url).post('/api/invitation/accept', { secret, password }));
  expect([await accept('not their password'), await accept(PASSWORD)]).toEqual([401, 200]);
});

test('ten wrong passwords stop sign-in, until the owner gives a link to choose another', async () => {
  const email = 'forgetful@example.org';
  const member = await newMember(api, await api.createProject(), 'VIEWER', email);
  const signIn = (password) =>
    statusOf(new Browser(server.url).post('/api/account/sign-in', { email, password }));
  for (let attempt = 0; attempt < 10; attempt++) expect(await signIn('wrong')).toBe(401);
  expect(await signIn(PASSWORD)).toBe(429);

  const { me } = await member.query('{ me { id } }');
  const { link } = await api.mutate(`mutation { userResetPassword(id: "${me.id}") { link ${ERRORS} } }`);
  await new Browser(server.url).post('/api/invitation/accept', {
    secret: link.split('#')[1],
    password: 'another long one',
  });
  expect([await signIn(PASSWORD), await signIn('another long one')]).toEqual([401, 200]);
  await expect(member.query('{ me { id } }')).rejects.toThrow('not signed in');
});

test('changing the password keeps this browser signed in, and signing out ends that', async () => {
  const member = await newMember(api, await api.createProject(), 'VIEWER');
  const change = (current) =>
    statusOf(member.post('/api/account/password', { current, password: 'another long one' }));
  expect([await change('wrong'), await change(PASSWORD)]).toEqual([401, 200]);
  expect((await member.query('{ me { name } }')).me.name).toBe('VIEWER');
  await member.post('/api/account/sign-out');
  await expect(member.query('{ me { id } }')).rejects.toThrow('not signed in');
});

test("a token keeps to its project and role, follows its maker's role, and can be revoked", async () => {
  const slug = await api.createProject();
  const editor = await newMember(api, slug, 'EDITOR');
  const own = await editor.createProject();
  const [reader, writer] = [await newToken(editor, slug, 'VIEWER'), await newToken(editor, slug, 'EDITOR')];
  expect(await canUpload(reader.script, slug)).toBe(false);
  expect([await canUpload(writer.script, slug), await canUpload(writer.script, own)]).toEqual([true, false]);
  await expect(newToken(writer.script, slug, 'VIEWER')).rejects.toThrow('An API token cannot');

  const [{ id }] = (await api.project(slug, 'members { nodes { id } }')).members.nodes;
  await api.mutate(`mutation { memberUpdate(project: "${slug}", id: "${id}", role: VIEWER) { ${ERRORS} } }`);
  expect(await canUpload(writer.script, slug)).toBe(false);
  await editor.mutate(`mutation { apiTokenDelete(project: "${slug}", id: "${reader.id}") { ${ERRORS} } }`);
  await expect(reader.script.project(slug, 'id')).rejects.toThrow('not signed in');
});

test('the log says who did what, and leaves out what was refused', async () => {
  const slug = await api.createProject();
  const editor = await newMember(api, slug, 'EDITOR', 'editor@example.org');
  const { id } = await newToken(editor, slug, 'VIEWER');
  await editor.query(`mutation { projectDelete(project: "${slug}") { ${ERRORS} } }`);
  await api.mutate(`mutation { apiTokenDelete(project: "${slug}", id: "${id}") { ${ERRORS} } }`);
  const { activity } = await api.project(slug, 'activity { nodes { actor action subject } }');
  expect(activity.nodes.map(Object.values)).toEqual([
    ["The server's owner", 'apiTokenDelete', 'script'],
    ['EDITOR <editor@example.org>', 'apiTokenCreate', 'script'],
    ['EDITOR <editor@example.org>', 'invitationAccept', null],
    ["The server's owner", 'invitationCreate', 'editor@example.org'],
    ["The server's owner", 'projectCreate', slug],
  ]);

  await (await api.fetch('/api/backup')).arrayBuffer();
  const newest = async () =>
    (await api.query('{ serverActivity(first: 1) { nodes { action subject } } }')).serverActivity.nodes[0];
  await eventually(async () => (await newest()).action === 'export');
  expect((await newest()).subject).toBe('likeness-backup.zip');
});

test.each([
  ['aliases', `{ ${Array.from({ length: 51 }, (_, i) => `a${i}: me { id }`).join(' ')} }`, 'aliases is 51'],
  ['cost', '{ projects(first: 1000) { nodes { runs(first: 1000) { nodes { id } } } } }', 'cost is'],
  ['depth', `{ __type(name: "Run") { ${'ofType { '.repeat(16)} name ${'}'.repeat(16)} } }`, 'depth is 18'],
  ['page size', '{ projects(first: 1001) { totalCount } }', 'A page holds 0 to 1000'],
])('a query past the limit on %s is refused with a remedy', async (_limit, query, message) => {
  const [error] = (await api.reply(query)).errors;
  expect(error).toMatchObject({
    message: expect.stringContaining(message),
    extensions: { remedy: expect.any(String) },
  });
});

test('the schema can be introspected, and every field of it is described', async () => {
  const { __schema } = await api.query(getIntrospectionQuery());
  const undescribed = __schema.types
    .filter(({ name }) => !name.startsWith('__'))
    .flatMap(({ name, fields, inputFields }) =>
      (fields ?? inputFields ?? [])
        .filter((field) => !field.description)
        .map((field) => `${name}.${field.name}`),
    );
  expect(undescribed).toEqual([]);
});
