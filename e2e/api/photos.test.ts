import { buffer } from 'node:stream/consumers';
import { writePts } from '@likeness/formats/landmarks';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { ZipFile } from 'yazl';
import { ERRORS } from '../support/api';
import { labPhotos } from '../support/photos';
import { serverForFile } from '../support/server-for-file';

const { api } = await serverForFile();
const photos = await labPhotos(2, 3);
const pictures = Object.fromEntries(photos.map(({ path, jpeg }) => [path, jpeg]));
const points = Object.fromEntries(
  photos.map(({ path, landmarks }) => [path.replace('jpg', 'pts'), writePts(landmarks)]),
);

async function change(slug, mutation, args, fields = '') {
  const payload = await api.mutate(
    `mutation { ${mutation}(project: "${slug}", ${args}) { ${fields} ${ERRORS} } }`,
  );
  await api.idle(slug);
  return payload;
}

async function importFiles(slug, files, options = '{}') {
  const uploads = await Promise.all(
    Object.entries(files).map(([name, body]) => api.upload(slug, name, body)),
  );
  const { run } = await change(
    slug,
    'photosImport',
    `uploads: ${JSON.stringify(uploads)}, options: ${options}`,
    'run { id }',
  );
  await api.succeeded(slug, run.id);
  const counts = 'photosAdded photosHeld peopleAdded landmarksAdded copies problems { file message }';
  return (await api.project(slug, `photoImport(run: "${run.id}") { result { ${counts} } }`)).photoImport
    .result;
}

async function projectWith(files) {
  const slug = await api.createProject();
  await importFiles(slug, files);
  return slug;
}

const bytesAt = async (url) => Buffer.from(await (await api.fetch(url)).arrayBuffer());
const listPhotos = async (slug, fields, filter = '{}') =>
  (await api.project(slug, `photos(filter: ${filter}) { nodes { ${fields} } }`)).photos.nodes;
const listPeople = async (slug, fields) =>
  (await api.project(slug, `identities { nodes { ${fields} } }`)).identities.nodes;

async function firstAverage(slug) {
  const [{ average }] = await listPeople(slug, 'average { drawing { imageUrl } }');
  return (await bytesAt(average.drawing.imageUrl)).toString('base64');
}

test('a folder is imported once, with its tables, and what cannot be used is named', async () => {
  const slug = await api.createProject();
  const files = {
    ...pictures,
    ...points,
    'p1/cut.jpg': photos[0].jpeg.subarray(0, 1500),
    'p2/copy.jpg': photos[0].jpeg,
    'people.csv': 'Person,sex\nP1,female\nnobody,male\n',
    'photos.csv': 'person,photo,light\np2,01.jpg,side\n',
  };
  const first = await importFiles(slug, files, '{ detect: false }');
  expect(first).toMatchObject({ photosAdded: 7, peopleAdded: 2, landmarksAdded: 6, copies: 1 });
  expect(first.problems.map(({ file }) => file)).toEqual(['p1/cut.jpg', 'people.csv']);
  expect(await listPeople(slug, 'name attributes { value }')).toEqual([
    { name: 'p1', attributes: [{ value: 'female' }] },
    { name: 'p2', attributes: [] },
  ]);
  expect(await listPhotos(slug, 'name', '{ attributes: [{ name: "light", value: "side" }] }')).toEqual([
    { name: 'p2/01.jpg' },
  ]);
  const [flagged] = await listPhotos(
    slug,
    'name reviewReasons copies { name } originalUrl',
    '{ needsReview: true }',
  );
  expect(flagged).toMatchObject({
    name: 'p1/01.jpg',
    reviewReasons: ['COPY'],
    copies: [{ name: 'p2/copy.jpg' }],
  });
  expect((await bytesAt(flagged.originalUrl)).equals(photos[0].jpeg)).toBe(true);

  const inFolder = Object.fromEntries(Object.entries(files).map(([name, body]) => [`lab/${name}`, body]));
  expect(await importFiles(slug, inFolder)).toMatchObject({
    photosAdded: 0,
    photosHeld: 7,
    peopleAdded: 0,
    landmarksAdded: 0,
  });
});

test('a huge image is named and left out, and a bad zip fails its import and adds nothing', async () => {
  const slug = await api.createProject();
  const { photosAdded, problems } = await importFiles(
    slug,
    { 'p/a.jpg': photos[0].jpeg, 'p/huge.pgm': 'P5 20000 20000 255\n' },
    '{ detect: false }',
  );
  expect(photosAdded).toBe(1);
  expect(problems).toMatchObject([
    { file: 'p/huge.pgm', message: expect.stringContaining('120 megapixels') },
  ]);

  const zip = new ZipFile();
  zip.addBuffer(photos[1].jpeg, 'up/b.jpg');
  zip.end();
  const sound = await buffer(zip.outputStream);
  const swollen = Buffer.from(sound);
  swollen.writeUInt32LE(3e9, sound.lastIndexOf('PK\x01\x02') + 24);
  for (const [bad, message] of [
    [Buffer.from(sound.toString('latin1').replaceAll('up/b', '../b'), 'latin1'), 'outside its folder'],
    [swollen, 'more than its limit'],
    [sound.subarray(0, 200), 'bad.zip'],
  ] as const) {
    await expect(importFiles(slug, { 'q/c.jpg': photos[2].jpeg, 'bad.zip': bad })).rejects.toThrow(message);
  }
  expect(await listPhotos(slug, 'name')).toHaveLength(1);
});

test('a table describes people and photos that only scores name', async () => {
  const slug = await api.createProject();
  const scores = await api.upload(
    slug,
    's.csv',
    'probe,target,probe_identity,target_identity,score\na1,a2,a,a,0.9\na1,b1,a,b,0.1\n',
  );
  await change(slug, 'scoresImport', `files: { scores: "${scores}" }`);
  const { problems } = await importFiles(slug, {
    'people.csv': 'person,sex\nb,male\n',
    'photos.csv': 'photo,light\na1,side\nz9,side\n',
  });
  expect(problems).toMatchObject([{ message: expect.stringContaining('z9') }]);
  expect(await listPhotos(slug, 'name thumbnailUrl identity { name }')).toEqual([
    { name: 'a/a1', thumbnailUrl: null, identity: { name: 'a' } },
  ]);
  expect(await listPeople(slug, 'name')).toEqual([{ name: 'a' }, { name: 'b' }]);
});

test('landmarks are found, and faceless or mirrored photos wait for review, unused', async () => {
  const blank = await sharp({ create: { width: 64, height: 32, channels: 3, background: 'grey' } })
    .withExif({ IFD0: { Artist: 'private' } })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
  const mirrored = writePts({
    ...photos[1].landmarks,
    points: photos[1].landmarks.points.map(([x, y]) => [160 - x, y]),
  });
  const slug = await projectWith({
    'p/a.jpg': photos[0].jpeg,
    'p/b.jpg': photos[1].jpeg,
    'p/b.pts': mirrored,
    'p/c.jpg': blank,
  });
  const [a, b, c] = await listPhotos(slug, 'id usable reviewReasons thumbnailUrl landmarks { source }');
  expect(a).toMatchObject({ usable: true, landmarks: { source: 'DETECTED' } });
  expect(b).toMatchObject({ usable: false, reviewReasons: ['MIRRORED'] });
  expect(c).toMatchObject({ usable: false, reviewReasons: ['NO_FACE'] });
  const { width, height, exif } = await sharp(await bytesAt(c.thumbnailUrl)).metadata();
  expect([width, height, exif]).toEqual([32, 64, undefined]);
  expect(await listPeople(slug, 'average { drawing { photoIds } }')).toEqual([
    { average: { drawing: { photoIds: [a.id] } } },
  ]);
  await change(slug, 'photosUpdate', `ids: ["${b.id}", "${c.id}"], input: { approved: true }`);
  expect(await listPhotos(slug, 'id', '{ needsReview: true, usable: false }')).toEqual([]);
});

test('an average follows its photos and comes back exactly, also from exported landmarks', async () => {
  const slug = await projectWith({ ...pictures, ...points });
  const original = await firstAverage(slug);
  const [{ id, landmarks }] = await listPhotos(slug, 'id landmarks { points }');

  await change(slug, 'photosUpdate', `ids: ["${id}"], input: { excluded: true }`);
  expect(await firstAverage(slug)).not.toBe(original);
  await change(slug, 'photosUpdate', `ids: ["${id}"], input: { excluded: false }`);
  expect(await firstAverage(slug)).toBe(original);

  const shifted = landmarks.points.map(([x, y]) => [x + Math.PI, y]);
  await change(slug, 'landmarksSave', `photo: "${id}", points: ${JSON.stringify(shifted)}`);
  const edited = await firstAverage(slug);
  expect(edited).not.toBe(original);
  for (const format of ['tem', 'pts']) {
    const exported = await bytesAt(`/api/projects/${slug}/landmarks/${format}`);
    expect(await firstAverage(await projectWith({ ...pictures, 'landmarks.zip': exported }))).toBe(edited);
  }
  await importFiles(slug, points);
  expect(await firstAverage(slug)).toBe(edited);
  await change(slug, 'landmarksRestore', `photo: "${id}", version: 1`);
  expect(await firstAverage(slug)).toBe(original);
});

test('a saved group weighs people equally, and loses a person who is deleted', async () => {
  const slug = await api.createProject();
  const grey = (level) =>
    sharp({ create: { width: 160, height: 160, channels: 3, background: { r: level, g: level, b: level } } })
      .png()
      .toBuffer();
  const levels = { 'a/1': 10, 'a/2': 20, 'a/3': 30, 'b/1': 200 };
  const files = {};
  for (const [name, level] of Object.entries(levels)) {
    Object.assign(files, { [`${name}.png`]: await grey(level), [`${name}.pts`]: points['p1/01.pts'] });
  }
  await importFiles(slug, files);
  const [people, all] = [await listPeople(slug, 'id'), await listPhotos(slug, 'id')];
  const save = async (name, kind, rows) =>
    (
      await change(
        slug,
        'averageCreate',
        `input: { name: "${name}", ${kind}: ${JSON.stringify(rows.map(({ id }) => id))} }`,
        'average { id }',
      )
    ).average.id;
  async function middleOf(id) {
    const { drawing } = (await api.project(slug, `average(id: "${id}") { drawing { maskedUrl } }`)).average;
    return (
      await sharp(await bytesAt(drawing.maskedUrl))
        .extract({ left: 160, top: 200, width: 1, height: 1 })
        .raw()
        .toBuffer()
    )[0];
  }
  const [group, chosen] = [await save('Group', 'people', people), await save('Chosen', 'photos', all)];
  expect([await middleOf(group), await middleOf(chosen)]).toEqual([110, 65]);
  await expect(
    change(await api.createProject(), 'averageCreate', `input: { name: "x", photos: ["${all[0].id}"] }`),
  ).rejects.toThrow('no such photo');

  await change(slug, 'identityDelete', `id: "${people[1].id}"`);
  expect([await middleOf(group), await middleOf(chosen)]).toEqual([20, 20]);
});

test('an average settles, varies, takes a light and downloads', async () => {
  const slug = await projectWith({ ...pictures, ...points });
  const fields =
    'average { drawing { relitUrl zipUrl photoIds } settling { result { steps { count difference } } } variation { run { id } } }';
  await listPeople(slug, fields);
  await api.idle(slug);
  const [{ average }] = await listPeople(slug, fields);
  const [one, two, three] = average.settling.result.steps.map(({ difference }) => difference);
  expect(one).toBeGreaterThan(0);
  expect(two).toBeGreaterThan(0);
  expect(three).toBe(0);
  const { relitUrl, photoIds, zipUrl } = average.drawing;
  const variation = `/api/projects/${slug}/runs/${average.variation.run.id}/variation`;
  const urls = [
    variation,
    `${variation}?shape=2`,
    `${variation}?texture=0,2`,
    ...photoIds.map((id) => `${relitUrl}&photo=${id}`),
  ];
  const images = await Promise.all(
    urls.map(async (url) =>
      (
        await sharp(await bytesAt(url))
          .raw()
          .toBuffer()
      ).toString('base64'),
    ),
  );
  expect(new Set(images).size).toBe(6);
  expect((await bytesAt(zipUrl)).toString('latin1')).toMatch(/image\.tem[^]*p1\/03\.jpg,p1,/);
});
