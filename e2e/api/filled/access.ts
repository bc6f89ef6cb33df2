import 'reflect-metadata';
import { expect, test } from 'vitest';
// eslint-disable-next-line @nx/enforce-module-boundaries -- A running server does not list its routes.
import { routes as routeTable } from '@likeness/api';
import { newMember } from '../../support/accounts';
import { Api, ERRORS, eventually } from '../../support/api';
import { fullProject } from '../../support/full-project';
import { call, idSlots, operationsOf, unknownIds, type Operation } from '../../support/schema-walk';
import { allRows, sql } from '../../support/stored';

const UUID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}|987654321/g;
const OTHER_TAG = 'Vuxqo';
const NOT_ALLOWED = /^(This needs the role|An API token cannot|Only the server's owner|There is no project)/;

/** These decide for themselves whom they serve. Any other route must turn a stranger away. */
// prettier-ignore
const PUBLIC = ['/api/sign-in', '/healthz', '/api/invitation/read', '/api/invitation/accept', '/api/account/sign-in', '/api/links/:key', '/api/links/:key/sittings', '/api/sittings/:key', '/api/sittings/:key/answers', '/api/sittings/:key/steps/:step/:side'];

/** What a route's last part may be, by the part that names its noun. */
const endings = {
  photos: ['thumbnail', 'image', 'original'],
  averages: ['image.png', 'average.zip', 'relit.png'],
  'score-sets': ['scores.csv', 'scores.mtx'],
  landmarks: ['pts'],
};

export function readingTest(server, lab) {
  test('a viewer reads every field but those for editors and owners, and no secret', async () => {
    const [{ api }, inLab] = [server, { slug: lab.slug, ids: lab.ids }];
    const byType = new Map<string, Operation[]>();
    for (const each of (await operationsOf(api)).filter(({ isMutation }) => !isMutation)) {
      // A refusal empties its parent, so fields near the root are asked for one by one.
      const type = each.path.length <= 2 || idSlots(each).length > 0 ? each.name : each.name.split('.')[0];
      byType.getOrInsert(type, []).push(each);
    }
    const secrets = [
      new URL(lab.online.link).searchParams.get('link')!,
      'invited.example',
      `${lab.tag}Token`,
      OTHER_TAG,
    ];
    for (const { secretHash } of await sql(
      server,
      'SELECT "secretHash" FROM "ApiToken" UNION SELECT "secretHash" FROM "Sitting"',
    ))
      secrets.push(secretHash);
    // Asking is what starts an analysis.
    for (const fields of byType.values())
      if (fields[0].path.length <= 5) await call(lab.viewer, fields, inLab);
    await api.idle(lab.slug);
    const refused = new Set();
    for (const [type, fields] of byType) {
      const { text, refusals } = await call(lab.viewer, fields, inLab);
      expect(
        secrets.filter((secret) => text.includes(secret)),
        type,
      ).toEqual([]);
      expect(text, type).not.toMatch(/INTERNAL_SERVER_ERROR|GRAPHQL_|BAD_USER_INPUT/);
      if (refusals.some((message) => NOT_ALLOWED.test(message)))
        refused.add(
          fields[0].path
            .slice(0, 2)
            .map(({ name }) => name)
            .find((name) => name !== 'project'),
        );
    }
    expect([...refused].sort()).toEqual([
      'erasurePreview',
      'invitations',
      'scorePreview',
      'serverActivity',
      'trialsPreview',
      'users',
    ]);
  });
}

export async function accessTests(server, lab) {
  const { api } = server;
  const operations = await operationsOf(api);
  const mutations = operations.filter(({ isMutation }) => isMutation);
  const roots = operations.filter(({ path }) => path.length === 1);
  const routes = Object.values(routeTable);
  const ids = { ...lab.ids, user: (await lab.viewer.query('{ me { id } }')).me.id };
  const inLab = { slug: lab.slug, ids };
  const linkKey = new URL(lab.online.link).searchParams.get('link')!;

  const intruder = await newMember(api, await api.createProject(), 'VIEWER');
  const theirs = await fullProject(intruder, OTHER_TAG);

  async function tokenOf(maker, slug, role) {
    const { secret, apiToken } = await maker.mutate(
      `mutation { apiTokenCreate(project: "${slug}", name: "script", role: ${role}) { secret apiToken { id } ${ERRORS} } }`,
    );
    return { client: new Api(server.url, secret), id: apiToken.id };
  }

  const settledRows = async () => {
    for (const { slug } of [lab, theirs]) await api.idle(slug);
    return (await allRows(server)).filter((row) => /^[A-Z]/.test(row) && !/^(Session|StoredFile) /.test(row));
  };

  const [file] = await sql(server, 'SELECT name FROM "RunFile" WHERE "runId" = $1', [ids.run]);
  const { run } = (await api.project(lab.slug, `average(id: "${ids.average}") { variation { run { id } } }`))
    .average.variation;

  /** An address of each of the lab's files that a route serves, under any project's slug. */
  function addressesOf({ path }, slug) {
    const noun = path.split('/')[4] ?? '';
    const kind = noun.replace(/s$/, '').replace(/-(.)/, (_, letter) => letter.toUpperCase());
    const id = path.endsWith('/variation') ? run.id : ids[kind];
    return (endings[noun] ?? [encodeURIComponent(file.name)]).map(
      (ending) =>
        `${path
          .replace(':project', slug)
          .replace(/:(id|run)\b/, id)
          .replace(/:\w+$/, ending)}?name=a.csv&photo=${ids.photo}`,
    );
  }

  async function statuses(client, chosen, slug = lab.slug) {
    const found: Record<string, number> = {};
    for (const route of chosen) {
      for (const address of addressesOf(route, slug)) {
        const response = await client.fetch(address, { method: route.method, redirect: 'manual' });
        await response.arrayBuffer();
        found[`${route.method} ${address}`] = response.status;
      }
    }
    return found;
  }
  const otherThan = (found, ...allowed) =>
    Object.entries(found).filter(([, status]) => !allowed.includes(status));
  const ofProjects = routes.filter(({ path }) => path.includes(':project'));
  const ofServer = routes.filter(({ path }) => ['/api/backup', '/api/check'].includes(path));

  test('a viewer gets every file, and each that is not an image on a page is logged', async () => {
    const exports = async () =>
      (await sql(server, `SELECT subject FROM "Activity" WHERE action = 'export'`)).length;
    let expected = await exports();
    const [zip] = await sql(
      server,
      `SELECT "runId" FROM "RunFile" JOIN "Study" USING ("runId") WHERE id = $1`,
      [ids.study],
    );
    const addresses = [`/api/projects/${lab.slug}/runs/${zip.runId}/files/first-round.zip`];
    for (const route of ofProjects.filter(({ method }) => method === 'get'))
      addresses.push(...addressesOf(route, lab.slug));
    for (const address of addresses) {
      const response = await lab.viewer.fetch(address);
      await response.arrayBuffer();
      expect(response.status, address).toBe(200);
      if (!response.headers.get('Content-Type').startsWith('image/') || address.includes('original'))
        expected++;
    }
    await eventually(async () => (await exports()) === expected, 10);
  });

  test('a stranger, a participant and a revoked token get nothing', async () => {
    const revoked = await tokenOf(api, lab.slug, 'EDITOR');
    await api.mutate(
      `mutation { apiTokenDelete(project: "${lab.slug}", id: "${revoked.id}") { ${ERRORS} } }`,
    );
    const strangers = [undefined, lab.sitter.secret, linkKey].map((token) => new Api(server.url, token));
    for (const client of [...strangers, revoked.client]) {
      for (const root of roots)
        expect((await call(client, [root], inLab)).refusals, root.name).toEqual(['You are not signed in.']);
      expect(
        otherThan(
          await statuses(
            client,
            routes.filter(({ path }) => !PUBLIC.includes(path)),
          ),
          401,
        ),
      ).toEqual([]);
    }
  });

  test("an experiment's id opens its preview to members alone", async () => {
    for (const { path, method } of routes.filter(({ path }) => path.includes(':key'))) {
      const at = (key) => path.replace(':key', key).replace(':step', '1').replace(':side', 'target');
      const status = async (client, key) => (await client.fetch(at(key), { method })).status;
      const [stranger, preview] = [new Api(server.url), `preview.${lab.online.id}`];
      const found = [
        await status(stranger, lab.online.id),
        await status(stranger, preview),
        await status(intruder, preview),
      ];
      expect(found, path).toEqual([404, 401, 404]);
    }
  });

  test("a viewer, a viewer's token and another project's owner change nothing", async () => {
    const readers = { viewer: lab.viewer, token: (await tokenOf(api, lab.slug, 'VIEWER')).client };
    const outsiders = { intruder, theirToken: (await tokenOf(intruder, theirs.slug, 'EDITOR')).client };
    const before = await settledRows();
    const allowed: string[] = [];
    for (const [who, client] of Object.entries({ ...readers, ...outsiders })) {
      for (const mutation of mutations.filter(({ name }) => name !== 'apiTokenCreate' || who !== 'viewer')) {
        const { refusals } = await call(client, [mutation], inLab);
        if (!NOT_ALLOWED.test(refusals[0])) allowed.push(`${who} ${mutation.name}: ${refusals}`);
      }
      const writing = ofProjects.filter(({ method }) => method !== 'get');
      expect(otherThan(await statuses(client, [...writing, ...ofServer]), 403, 404)).toEqual([]);
    }
    // Anyone with an account may make a project, and manage tokens of their own.
    expect(allowed.sort()).toEqual([
      'intruder projectCreate: Another project has that slug.',
      'viewer apiTokenDelete: There is no such token.',
      'viewer projectCreate: Another project has that slug.',
    ]);
    for (const client of Object.values(outsiders)) {
      expect(otherThan(await statuses(client, ofProjects), 404)).toEqual([]);
      for (const root of roots.filter(({ isMutation }) => !isMutation))
        expect((await call(client, [root], inLab)).text).not.toContain(ids.identity);
      expect((await client.query('{ projects { nodes { slug } } }')).projects.nodes).not.toContainEqual({
        slug: lab.slug,
      });
      expect((await client.reply(`{ project(slug: "${lab.slug}") { name } }`)).data.project).toBeNull();
    }
    expect((await settledRows()).sort()).toEqual(before.sort());
  });

  test('a crowd that asks one query at once gets each its own answer', async () => {
    const query = `{ me { id } project(slug: "${lab.slug}") { role experiment(id: "${lab.online.id}") { design { link } } } }`;
    const clients = [
      api,
      lab.viewer,
      intruder,
      new Api(server.url),
      (await tokenOf(api, lab.slug, 'VIEWER')).client,
    ];
    const alone: unknown[] = [];
    for (const client of clients) alone.push(await client.reply(query));
    expect(new Set(alone.map((reply) => JSON.stringify(reply))).size).toBe(clients.length);
    const crowd = await Promise.all(
      Array.from({ length: 60 }, (_, n) => clients[n % clients.length].reply(query)),
    );
    expect(crowd).toEqual(crowd.map((_, n) => alone[n % clients.length]));
  });

  const withIds = operations
    .filter(({ name }) => !name.startsWith('user'))
    .flatMap((each) => idSlots(each).map((slot) => ({ each, slot })));
  const idsFor = ({ name }, { ids, unused, sitterId }) => ({
    ...ids,
    ...(/Redesign|LinkSet/.test(name) && { experiment: unused.id }),
    ...(name === 'erasureStart' && { participant: sitterId }),
  });
  const inTheirs = (each, slot?) => ({ slug: theirs.slug, ids: idsFor(each, theirs), slot });
  const refusalOfUnknown = new Map();

  test("in one's own project, another's id is as good as one that does not exist", async () => {
    const before = await settledRows();
    const unknown = unknownIds(ids);
    for (const { each, slot } of withIds) {
      const place = `${each.name}(${slot})`;
      const foreign = await call(intruder, [each], { ...inTheirs(each, slot), slotIds: idsFor(each, lab) });
      const missing = await call(intruder, [each], { ...inTheirs(each, slot), slotIds: unknown });
      expect(foreign.text, place).not.toMatch(
        new RegExp(`${lab.tag}|INTERNAL_SERVER_ERROR|GRAPHQL_|BAD_USER_INPUT`),
      );
      const plain = ({ refusals, text }) =>
        (each.isMutation || refusals.length > 0 ? String(refusals) : text).replace(UUID, 'ID');
      expect(plain(foreign), place).toBe(plain(missing));
      refusalOfUnknown.set(place, plain(missing));
    }
    const namingIds = ofProjects.filter(({ path }) => /:(id|run)\b/.test(path));
    expect(otherThan(await statuses(intruder, namingIds, theirs.slug), 400, 404)).toEqual([]);

    const after = new Set(await settledRows());
    const labIds = Object.values(ids)
      .filter((id) => !Number(id))
      .join('|');
    const ofLab = new RegExp(
      `${lab.tag}|${lab.slug}|Id":"(${labIds}|${(await api.project(lab.slug, 'id')).id})"|"pairId":${ids.pair},`,
    );
    expect([...after].filter((row) => ofLab.test(row)).sort()).toEqual(
      before.filter((row) => ofLab.test(row)).sort(),
    );
  });

  test('the same calls get further with ids of its own, and the log names what each one changed', async () => {
    const order = Object.keys(theirs.ids).reverse();
    const lateness = ({ name }) =>
      name === 'projectDelete'
        ? 200
        : name === 'erasureStart'
          ? 0.5
          : name.endsWith('Delete')
            ? 1 + order.indexOf(name.replace(/s?Delete/, ''))
            : 0;
    const calls = [
      ...withIds,
      ...mutations.filter((each) => idSlots(each).length === 0).map((each) => ({ each, slot: undefined })),
    ];
    const [stuck, unlogged]: string[][] = [[], []];
    for (const { each, slot } of calls.sort((a, b) => lateness(a.each) - lateness(b.each))) {
      const place = `${each.name}(${slot})`;
      // An import uses its upload up.
      if (/Import|Preview|Return/.test(each.name))
        theirs.ids.upload = await intruder.upload(theirs.slug, 'a.csv', 'a');
      const { refusals } = await call(intruder, [each], inTheirs(each, slot));
      if (refusals.length > 0 && String(refusals).replace(UUID, 'ID') === refusalOfUnknown.get(place))
        stuck.push(`${place}: ${refusals}`);
      if (!each.isMutation || refusals.length > 0) continue;
      const [entry] = (await api.query('{ serverActivity(first: 1) { nodes { action subject } } }'))
        .serverActivity.nodes;
      if (entry.action !== each.name || !entry.subject) unlogged.push(place);
    }
    expect({ stuck, unlogged }).toEqual({ stuck: [], unlogged: [] });
  });
}
