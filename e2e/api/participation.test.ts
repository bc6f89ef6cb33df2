import sharp from 'sharp';
import { expect, test } from 'vitest';
import { newMember } from '../support/accounts';
import { Api, ERRORS, eventually } from '../support/api';
import {
  designExperiment,
  designOf,
  greyName,
  greyOf,
  greyProject,
  listPairs,
  openExperiment,
  prepared,
  setLink,
  storedTrials,
} from '../support/experiment';
import { faceFolder, importFolder } from '../support/face-folder';
import { ScriptedParticipant } from '../support/participant';
import { serverForFile } from '../support/server-for-file';

const { api, url } = await serverForFile();
const { slug, pairSet } = await greyProject(api, 4);
const open = (name, design = {}) => openExperiment(api, slug, { name, pairSet, ...design });
const redesign = (id, input) =>
  api.mutate(
    `mutation { experimentRedesign(project: "${slug}", id: "${id}", input: ${input}) { ${ERRORS} } }`,
  );
const valueOf = (attributes, wanted) => attributes.find(({ name }) => name === wanted)?.value;

test('200 participants who answer at once, sending each answer twice, lose and repeat no trial', async () => {
  const { id, link } = await open('Crowd', {
    pairSet: await listPairs(
      api,
      slug,
      [
        [0, 1],
        [2, 6],
      ].map((pair) => pair.map(greyName)),
    ),
    idParameter: 'id',
  });
  const sent = await Promise.all(
    Array.from({ length: 200 }, async (_, n) => {
      const person = new ScriptedParticipant(link, { id: `p${n}` });
      const answers = (await person.begin()).remaining.map(({ step }) => ({
        step,
        rating: 1 + ((n + step) % 5),
        rtMs: 10 * n + step,
      }));
      await Promise.all([...answers, ...answers].map((answer) => person.answer(answer.step, answer)));
      return answers.map(({ step, rating, rtMs }) => [`p${n}`, step, rating, rtMs].join());
    }),
  );
  const stored = await storedTrials(api, slug, id);
  expect(
    stored
      .map(({ participant, number, rating, rtMs }) => [participant.name, number, rating, rtMs].join())
      .sort(),
  ).toEqual(sent.flat().sort());
  expect(new Set(stored.map(({ participant, pair }) => participant.name + pair.probe)).size).toBe(400);
  expect((await designOf(api, slug, id, 'progress { begun finished }')).progress).toEqual({
    begun: 200,
    finished: 200,
  });
});

test('an answer is stored against the pair that was shown, in an order that the seed and the participant fix', async () => {
  const orders: string[][] = [];
  for (const name of ['Seeded', 'Seeded again']) {
    const { id, link } = await open(name, { exposureMs: 500 });
    for (let n = 0; n < 3; n++) {
      const person = new ScriptedParticipant(link);
      const look = async (step, side) => greyOf((await person.image(step, side)).bytes);
      await person.take(async ({ step }) => ({
        rtMs: 100 * (await look(step, 'probe')) + (await look(step, 'target')),
        exposureMs: 516.7,
      }));
    }
    const trials = await storedTrials(api, slug, id);
    for (const { pair, rtMs, exposureMs } of trials)
      expect([pair.probe, pair.target, exposureMs]).toEqual([
        greyName(Math.floor(rtMs / 100)),
        greyName(rtMs % 100),
        516.7,
      ]);
    orders.push(
      ['P0001', 'P0002', 'P0003'].map((who) =>
        trials
          .filter(({ participant }) => participant.name === who)
          .sort((a, b) => a.number - b.number)
          .map(({ rtMs }) => rtMs)
          .join(),
      ),
    );
  }
  expect(orders[1]).toEqual(orders[0]);
  expect(new Set(orders[0]).size).toBeGreaterThan(1);
});

test('nothing that a participant receives tells the answer, and their secret opens nothing else', async () => {
  const { id, link } = await open('Blind', { seed: 987654, practiceTrials: 1, completionCode: 'C0DE-WORD' });
  const person = new ScriptedParticipant(link);
  const sitting = await person.begin();
  expect(sitting).toEqual({
    practice: [{ step: -1 }],
    remaining: [1, 2, 3, 4].map((step) => ({ step })),
    total: 4,
    completion: null,
  });
  expect(JSON.stringify(await person.welcome())).not.toMatch(
    new RegExp(`987654|C0DE|Blind|person-|${slug}|${id}`),
  );
  const headerSets = new Set();
  for (const step of [-1, 1, 2, 3, 4]) {
    for (const side of ['probe', 'target']) {
      const { bytes, headers } = await person.image(step, side);
      headerSets.add(
        JSON.stringify([...headers].filter(([name]) => !['date', 'content-length'].includes(name))),
      );
      expect(await sharp(bytes).metadata()).toMatchObject({ width: 96, height: 96, hasProfile: false });
      expect(bytes.toString('latin1')).not.toMatch(/Exif|person-/);
      expect((await greyOf(bytes)) > 7).toBe(step < 0);
    }
  }
  expect(headerSets.size).toBe(1);
  await expect(person.image(5)).rejects.toMatchObject({ status: 404 });
  expect((await new Api(url, person.secret).fetch('/graphql', { method: 'POST' })).status).toBe(401);
  expect((await new Api(url).fetch(`/api/links/preview.${id}`)).status).toBe(401);
  const outsider = await newMember(api, await api.createProject(), 'OWNER');
  expect((await outsider.fetch(`/api/sittings/preview.${id}/steps/1/probe`)).status).toBe(404);
  expect(await designOf(await newMember(api, slug, 'VIEWER'), slug, id, 'link')).toEqual({ link: null });
});

test('replies become attributes, an id takes part once, and finishing gives the code and the redirect', async () => {
  const questions = [
    { name: 'Sex', prompt: 'Your sex?', kind: 'CHOICE', options: ['female', 'male'] },
    { name: 'constructor', prompt: 'Your age?', kind: 'NUMBER' },
    { name: 'remarks', prompt: 'Remarks?', kind: 'TEXT', required: false },
  ];
  const redirectUrl = 'https://sona.example.org/credit?survey_code=XXXX&again={id}';
  const { id, link } = await open('Recruited', {
    questions,
    idParameter: 'survey_code',
    completionCode: 'DONE',
    redirectUrl,
  });
  const person = new ScriptedParticipant(link, { id: '4711' });
  await expect(person.begin({ replies: ['female', 'old'] })).rejects.toThrow('needs a number');
  await expect(person.begin({ replies: ['female', '30', 'x'.repeat(501)] })).rejects.toMatchObject({
    status: 400,
  });
  const details = { replies: ['female', '30'] };
  await expect(new ScriptedParticipant(link).begin(details)).rejects.toThrow('id is missing');
  await person.begin(details);
  for (const [step, rating] of [
    [1, 6],
    [5, 1],
    [-1, 1],
  ])
    await expect(person.answer(step, { rating })).rejects.toMatchObject({ status: 400 });
  await person.answer(1, { rating: 2 });
  await person.answer(1, { rating: 5 });
  expect(await person.take(undefined, details)).toEqual({
    code: 'DONE',
    redirect: 'https://sona.example.org/credit?survey_code=4711&again=4711',
  });
  await expect(new ScriptedParticipant(link, { id: '4711' }).begin(details)).rejects.toMatchObject({
    status: 409,
  });

  expect((await storedTrials(api, slug, id)).find(({ number }) => number === 1)).toMatchObject({
    rating: 2,
    exposureMs: null,
  });
  const { participants } = await api.project(
    slug,
    `participants(experiment: "${id}") { nodes { name attributes { name value } } }`,
  );
  expect(participants.nodes).toEqual([
    {
      name: '4711',
      attributes: [
        { name: 'sex', value: 'female' },
        { name: 'constructor', value: '30' },
      ],
    },
  ]);
});

test('a link serves nobody, those who have begun, or anyone up to its limit', async () => {
  const { id, link } = await designExperiment(api, slug, { name: 'Gated', pairSet });
  const [first, second] = [new ScriptedParticipant(link), new ScriptedParticipant(link)];
  await expect(first.begin()).rejects.toMatchObject({ status: 410 });
  await setLink(api, slug, id, 'state: OPEN, maxParticipants: 1');
  await first.begin();
  await expect(second.begin()).rejects.toThrow('all the participants');
  await setLink(api, slug, id, 'state: FINISHING, maxParticipants: 5');
  await expect(second.begin()).rejects.toMatchObject({ status: 410 });
  await first.answer(1);
  await setLink(api, slug, id, 'state: CLOSED');
  await expect(first.answer(2)).rejects.toMatchObject({ status: 410 });
  await expect(first.image(2)).rejects.toMatchObject({ status: 410 });
  await setLink(api, slug, id, 'state: OPEN');
  expect((await first.sitting()).remaining).toEqual([{ step: 2 }, { step: 3 }, { step: 4 }]);
});

test('a preview stores nothing, and a design can be changed until it has responses', async () => {
  const { id, link } = await open('Frozen');
  const body = JSON.stringify({ answers: [{ step: 1, rating: 1, rtMs: 1, exposureMs: 1 }] });
  const previewed = await api.fetch(`/api/sittings/preview.${id}/answers`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body,
  });
  expect(previewed.status).toBe(200);
  expect(await storedTrials(api, slug, id)).toEqual([]);

  await expect(redesign(id, '{ redirectUrl: "javascript:alert(1)" }')).rejects.toThrow('https://');
  await expect(
    redesign(id, '{ questions: [{ name: "Experiment", prompt: "?", kind: TEXT }] }'),
  ).rejects.toThrow('uses that name');
  await redesign(id, '{ scale: ["Different", "Same"], highIsSame: true, exposureMs: 2000, width: 128 }');
  await prepared(api, slug, id);
  expect(
    (
      await api.project(
        slug,
        `experiment(id: "${id}") { sureSame sureDifferent exposureMs design { state } }`,
      )
    ).experiment,
  ).toEqual({ sureSame: 2, sureDifferent: 1, exposureMs: 2000, design: { state: 'CLOSED' } });
  await setLink(api, slug, id, 'state: OPEN');
  const person = new ScriptedParticipant(link);
  await expect(person.begin({ revision: 1 })).rejects.toThrow('has changed');
  await person.begin();
  await expect(redesign(id, '{ exposureMs: 500 }')).rejects.toThrow('frozen');
  await expect(
    api.mutate(
      `mutation { experimentUpdate(project: "${slug}", id: "${id}", input: { exposureMs: 500 }) { ${ERRORS} } }`,
    ),
  ).rejects.toThrow('come from its design');
  expect((await sharp((await person.image(1)).bytes).metadata()).width).toBe(128);
});

test('pairs whose photos the project lacks are reported before the link opens', async () => {
  const patchy = await listPairs(api, slug, [
    ['PHOTO-0', 'photo-1.jpg'],
    [greyName(2), 'absent.jpg', false],
  ]);
  const { id, link } = await designExperiment(api, slug, { name: 'Patchy', pairSet: patchy });
  expect((await designOf(api, slug, id, 'missingPairs { nodes { target } }')).missingPairs.nodes).toEqual([
    { target: 'absent.jpg' },
  ]);
  await expect(setLink(api, slug, id, 'state: OPEN')).rejects.toThrow('lacks a photo for 1');
  await setLink(api, slug, id, 'state: OPEN, withoutMissingPairs: true');
  expect((await new ScriptedParticipant(link).begin()).total).toBe(1);
  await expect(listPairs(api, slug, [[greyName(0), greyName(4), true]])).rejects.toThrow('disagrees');
});

test('name verification is counterbalanced, analysed without unfamiliar people, and loses what is erased', async () => {
  const lab = await api.createProject();
  await importFolder(api, lab, await faceFolder({ people: 8, photosPerPerson: 3 }));
  const { id, link } = await openExperiment(api, lab, { photosPerAverage: [2] });
  const people = Array.from({ length: 4 }, () => new ScriptedParticipant(link));
  const { names } = await people[0].welcome();
  const cued = new Map();
  await Promise.all(
    people.map((person, n) =>
      person.take(
        ({ step, name }) => {
          cued.set(100 * n + step, name);
          return { rating: 1, rtMs: 100 * n + step };
        },
        { known: n === 0 ? names.slice(1) : names },
      ),
    ),
  );
  const trials = await storedTrials(api, lab, id);
  expect(
    new Set(
      trials.map(
        ({ pair }) => `${pair.targetIdentity} ${pair.same} ${valueOf(pair.attributes, 'image_type')}`,
      ),
    ).size,
  ).toBe(8 * 4);
  for (const { pair, rtMs, attributes } of trials) {
    expect([pair.probeIdentity, pair.same]).toEqual([cued.get(rtMs), cued.get(rtMs) === pair.targetIdentity]);
    const isUnknown = rtMs < 100 && [pair.probeIdentity, pair.targetIdentity].includes(names[0]);
    expect(valueOf(attributes, 'familiar')).toBe(isUnknown ? 'no' : 'yes');
  }
  const analysis = await eventually(async () => {
    const { run, result } = (
      await api.project(
        lab,
        `nameVerification(experiments: ["${id}"]) { run { failure { message } } result { participants unfamiliarTrials cells { imageType cue } } }`,
      )
    ).nameVerification;
    return run.failure ?? result;
  });
  expect(analysis).toEqual({
    participants: 4,
    unfamiliarTrials: trials.filter(({ attributes }) => valueOf(attributes, 'familiar') === 'no').length,
    cells: ['average', 'photo'].map((imageType) => ({ imageType, cue: 'valid' })),
  });

  // Each of a person's photos is in the single photo or the average, so deleting one takes two of their four pairs.
  const { identities } = await api.project(lab, 'identities(first: 3) { nodes { photos { nodes { id } } } }');
  const ids = identities.nodes.map(({ photos }, n) => photos.nodes[n].id);
  await api.mutate(`mutation ($ids: [ID!]!) { photosDelete(project: "${lab}", ids: $ids) { ${ERRORS} } }`, {
    ids,
  });
  expect((await designOf(api, lab, id, 'missingPairs { totalCount }')).missingPairs.totalCount).toBe(6);
  await api.mutate(`mutation { projectDelete(project: "${lab}") { ${ERRORS} } }`);
  await expect(people[0].sitting()).rejects.toMatchObject({ status: 404 });
});
