// Times the photo pages' lists. The photos are known by name, which gives the same rows without 100,000 files.
import { range } from 'd3-array';
import { startServer } from '../e2e/support/server';
import type { BenchCase } from './harness';
import { millisecondsOf, timePages } from './time-pages';

const [PEOPLE, PHOTOS] = [5000, 100_000];

const tile =
  'totalCount nodes { name thumbnailUrl reviewReasons attributes { value } copies { name } landmarks { points } }';
const card =
  'totalCount nodes { name photoCount average { drawing { thumbnailUrl } } photos(first: 1) { nodes { thumbnailUrl } } }';
const counts = `photos(first: 0) { totalCount } review: photos(filter: { needsReview: true }) { totalCount }
  unsorted: photos(filter: { hasIdentity: false }) { totalCount }`;
const pages = {
  gallery: `identities(first: 48) { ${card} } ${counts}`,
  'gallery, last page': `identities(first: 48, offset: ${PEOPLE - 48}) { ${card} } ${counts}`,
  'gallery, searched': `identities(first: 48, search: "39") { ${card} } ${counts}`,
  photos: `photos(first: 60) { ${tile} }`,
  'photos, last page': `photos(first: 60, offset: ${PHOTOS - 60}) { ${tile} }`,
  'photos, searched': `photos(first: 60, filter: { search: "399" }) { ${tile} }`,
  'photos, by attribute': `photos(first: 60, filter: { attributes: [{ name: "light", value: "3" }] }) { ${tile} }`,
  review: `photos(first: 60, filter: { needsReview: true }) { ${tile} }`,
};

async function run(): Promise<void> {
  const { api, stop } = await startServer();
  try {
    const project = await api.createProject();
    const send = async (
      name: string,
      rows: string[],
      mutation: (upload: string) => string,
    ): Promise<void> => {
      await api.mutate(
        `mutation { ${mutation(await api.upload(project, name, rows.join('\n')))} { errors { message } } }`,
      );
      await api.idle(project);
    };
    const pairs = range(0, PHOTOS, 2).map(
      (i) => `f${i},f${i + 1},p${i % PEOPLE},p${(i + (i % 4) / 2) % PEOPLE},${i % 4 ? 0 : 1}`,
    );
    await send(
      'simulated.csv',
      ['probe,target,probe_identity,target_identity,score', ...pairs],
      (id) => `scoresImport(project: "${project}", files: { scores: "${id}" })`,
    );
    const table = ['photo,light', ...range(PHOTOS).map((i) => `f${i},${i % 7}`)];
    console.log(
      `Import: ${await millisecondsOf(() => send('photos.csv', table, (id) => `photosImport(project: "${project}", uploads: ["${id}"])`))} ms`,
    );
    const { photos } = await api.project(project, 'photos { totalCount }');
    if (photos.totalCount !== PHOTOS) throw new Error(`${photos.totalCount} photos were imported.`);
    await timePages(api, project, pages);
  } finally {
    await stop();
  }
}

export const cases: BenchCase[] = [
  { name: 'photo-lists', about: 'list pages with 100,000 photos, on the embedded database', run },
];
