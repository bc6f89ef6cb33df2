import { seededRandom } from '@likeness/stats/random';
import { newMember } from './accounts';
import { ERRORS, type Api } from './api';
import { designExperiment, listPairs, openExperiment } from './experiment';
import { faceFolder, importFolder } from './face-folder';
import { ScriptedParticipant } from './participant';
import { importScores } from './scores';
import { importTrials } from './trials';

const PHOTOS_EACH = 4;

/** Simulated photos, scores and trials. Every name starts with `tag`, so that a search finds it anywhere. */
export async function labData(tag) {
  const people = ['Ash', 'Birch', 'Cedar', 'Dale', 'Elm', 'Fern'].map((name) => tag + name);
  const folder = await faceFolder({ people: people.length - 1, photosPerPerson: PHOTOS_EACH });
  const nameOf = (n) => `${people[Math.floor(n / PHOTOS_EACH)]}/0${n % PHOTOS_EACH}`;
  const files = folder.map(({ name, buffer }, i) => ({ name: nameOf(i >> 1) + name.slice(-4), buffer }));
  // The last person is in the scores alone.
  const photos = Array.from({ length: people.length * PHOTOS_EACH }, (_, n) => ({
    name: `${nameOf(n)}.jpg`,
    person: people[Math.floor(n / PHOTOS_EACH)],
  }));
  const [probes, targets] = [0, 1].map((side) => photos.filter((_, n) => n % 2 === side));
  const random = seededRandom(1, tag);
  const pairs = probes
    .flatMap((probe) => targets.map((target) => ({ probe, target, same: probe.person === target.person })))
    .map((pair, n) => ({
      ...pair,
      name: `${tag}-${n}`,
      score: Math.fround(random() + 0.5 * Number(pair.same)),
    }));
  const raters = ['Gale', 'Heath', 'Ivy', 'Juniper', 'Kelp'].map((name) => tag + name);
  const trials = raters.flatMap((rater) =>
    pairs.map((pair) => ({ rater, pair, rating: 1 + Math.floor(4 * random()) + Number(!pair.same) })),
  );
  return { people, files, pairs, raters, trials };
}

const csv = (header, rows) => [header, ...rows].join('\n');

/** The same pairs as a matrix, a list, and a list that names nothing but the pair, which the trials also do. */
export async function importTables(api: Api, slug, { pairs, trials }) {
  const [probes, targets] = ['probe', 'target'].map((side) => [
    ...new Set<any>(pairs.map((pair) => pair[side])),
  ]);
  const list = (photos) =>
    csv(
      'photo,identity',
      photos.map(({ name, person }) => [name, person]),
    );
  const header = Buffer.from(`S2\nt\np\nMF ${probes.length} ${targets.length} \x78\x56\x34\x12\n`, 'latin1');
  const scores = Buffer.concat([header, Buffer.from(Float32Array.from(pairs, ({ score }) => score).buffer)]);
  const full = pairs.map(({ name, probe, target, score }) => [
    name,
    probe.name,
    target.name,
    probe.person,
    target.person,
    score ** 2,
  ]);
  const bare = pairs.map(({ name, same, score }) => [name, Number(same), score ** 3]);
  const options = { direction: 'similarity' };
  const sets = [
    await importScores(
      api,
      slug,
      { scores, probes: list(probes), targets: list(targets) },
      options,
      'matrix.mtx',
    ),
    await importScores(
      api,
      slug,
      { scores: csv('pair,probe,target,probe_identity,target_identity,listed', full) },
      options,
    ),
    await importScores(api, slug, { scores: csv('pair,same,bare', bare) }, options),
  ];
  const rows = trials.map(({ rater, pair, rating }) => [rater, pair.name, rating, `${rater}-town`]);
  const { experimentId } = await importTrials(
    api,
    slug,
    { 'ratings.csv': csv('participant,pair,rating,town', rows) },
    { skipBadTrials: true },
  );
  return { scoreSets: sets.map(({ id }) => id), experiment: experimentId };
}

/** A project in which every feature has been used. `ids` holds one id of each kind of thing, each after what it needs. */
export async function fullProject(api: Api, tag) {
  const slug = await api.createProject();
  const data = await labData(tag);
  const { people, files, pairs, raters } = data;
  const make = async (mutation, args, noun, fields = 'id') =>
    (
      await api.mutate(
        `mutation { ${mutation}(project: "${slug}", ${args}) { ${noun} { ${fields} } ${ERRORS} } }`,
      )
    )[noun];
  const nodes = async (list, fields = 'id') =>
    (await api.project(slug, `list: ${list} { nodes { ${fields} } }`)).list.nodes;
  const study = (kind, parameters) =>
    make(
      'studyCreate',
      `kind: ${kind}, input: { name: "${tag}${kind}", parameters: { ${parameters} } }`,
      'study',
      'id run { id }',
    );

  await importFolder(api, slug, files, { detect: false });
  const identities = await nodes('identities', 'id photos { nodes { id } }');
  const [first] = identities;
  const photo = first.photos.nodes[0].id;
  const { scoreSets, experiment: imported } = await importTables(api, slug, data);
  await make('pairsSelect', `scoreSet: "${scoreSets[0]}", input: { perCell: 2, cutOff: 0.5 }`, 'run');
  await make('matcherRun', 'input: { matcher: PCA }', 'run');
  await make('misfiledSearch', 'input: { matcher: PCA }', 'run');
  await make('participantsExcludeByRule', `experiment: "${imported}", minTrials: 1`, 'run');
  const average = await make(
    'averageCreate',
    `input: { name: "${tag}Group", people: ${JSON.stringify(identities.slice(0, 3).map(({ id }) => id))} }`,
    'average',
  );
  const photoDecision = await make(
    'photoDecisionCreate',
    `photo: "${photo}", verdict: KEEP`,
    'photoDecision',
  );
  await study('RECOGNITION', 'photos: [1, 2], repeats: 2');
  const convergence = await study('CONVERGENCE', 'referencePhotos: 4, photos: [1, 2], repeats: 2');
  const outside = await study('OUTSIDE_MATCHER', 'probesPerPerson: 2');
  const suite = await make(
    'contaminationSuiteCreate',
    `input: { name: "${tag}Suite" }`,
    'contaminationSuite',
  );
  const contamination = await make(
    'contaminationTestCreate',
    `input: { name: "${tag}Test", suite: "${suite.id}", parameters: { photosPerAverage: 2, repeats: 2, levels: [1], base: [{ identity: "${first.id}" }] } }`,
    'contaminationTest',
  );
  await make('contaminationTestRun', `id: "${contamination.id}"`, 'contaminationTest');
  const mapping = await make(
    'mappingSave',
    `kind: SCORES, name: "${tag}Mapping", mapping: {}`,
    'savedMapping',
  );

  const pictured = pairs.filter(
    ({ probe, target }) => ![probe.person, target.person].includes(people.at(-1)!),
  );
  const pairSet = await listPairs(
    api,
    slug,
    pictured.filter((_, n) => n % 11 < 2).map(({ probe, target }) => [probe.name, target.name]),
  );
  const questions = [{ name: 'town', prompt: 'Town?', kind: 'TEXT', options: [], required: true }];
  const online = await openExperiment(api, slug, {
    pairSet,
    name: `${tag}Online`,
    idParameter: 'id',
    questions,
  });
  const sitter = new ScriptedParticipant(online.link, { id: `${tag}Larch` });
  await sitter.take(undefined, { replies: [`${tag}Larch-town`] });
  const naming = await openExperiment(api, slug, { name: `${tag}Names`, photosPerAverage: [2] });
  await new ScriptedParticipant(naming.link).take(undefined, { known: people });
  const unused = await designExperiment(api, slug, { pairSet, name: `${tag}Unused` });

  await api.idle(slug);
  // These scores do not fit the export, so the analysis fails, and the file is kept.
  const returned = await api.upload(
    slug,
    'returned.csv',
    `probe,target,same,score\n${people[0]},b,1,1\nc,d,0,0`,
  );
  await make('studyScoresReturn', `id: "${outside.id}", upload: "${returned}"`, 'study');
  // A refused import keeps its upload, and quotes it.
  await importTrials(api, slug, {
    [`${people[0]}.csv`]: `participant,pair,rating\n${raters[0]},${people[0]},${raters[0]}`,
  });

  const viewer = await newMember(api, slug, 'VIEWER');
  await api.mutate(
    `mutation { invitationCreate(project: "${slug}", email: "${tag}@invited.example", role: EDITOR) { ${ERRORS} } }`,
  );
  const apiToken = await make('apiTokenCreate', `name: "${tag}Token", role: VIEWER`, 'apiToken');
  const [trial] = await nodes(
    `trials(experiment: "${imported}", first: 1)`,
    'id pair { id } participant { id }',
  );
  const [[algorithm], [member], [invitation]] = await Promise.all(
    ['algorithms(search: "listed")', 'members', 'invitations'].map((list) => nodes(list)),
  );
  const [{ id: sitterId }] = await nodes(`participants(experiment: "${online.id}")`);
  await api.idle(slug);
  const ids = {
    upload: await api.upload(
      slug,
      'waiting.csv',
      `participant,pair,same,rating\n${raters[0]},${people[0]},1,1`,
    ),
    run: convergence.run.id,
    identity: first.id,
    photo,
    algorithm: algorithm.id,
    scoreSet: scoreSets[0],
    pairSet,
    experiment: imported,
    pair: trial.pair.id,
    participant: trial.participant.id,
    trial: trial.id,
    average: average.id,
    photoDecision: photoDecision.id,
    study: outside.id,
    contaminationSuite: suite.id,
    contaminationTest: contamination.id,
    mapping: mapping.id,
    member: member.id,
    invitation: invitation.id,
    apiToken: apiToken.id,
  };
  return { ...data, tag, slug, ids, scoreSets, online, unused, sitter, sitterId, viewer };
}
