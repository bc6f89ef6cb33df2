import { seededRandom } from '@likeness/stats/random';
import { randomNormal } from 'd3-random';
import { ERRORS, eventually } from './api';

/** A simulated BEE matrix with its lists. Each person has two probes and `targetsEach` targets. */
export function simulatedMatrix({ people = 8, targetsEach = 3, separation = 2, seed = 1 } = {}) {
  const normal = randomNormal.source(seededRandom(seed, 'matrix'))();
  const [probes, targets] = Object.entries({ probe: 2, target: targetsEach }).map(([side, each]) =>
    Array.from({ length: people * each }, (_, i) => ({ photo: `${side}${i}.jpg`, person: i % people })),
  );
  const pairs = probes.flatMap((probe) =>
    targets.map((target) => {
      const same = probe.person === target.person;
      return { probe, target, same, score: Math.fround(normal() + (same ? separation : 0)) };
    }),
  );
  const list = (photos) =>
    `photo,identity,sex\n${photos.map(({ photo, person }) => `${photo},person${person},${person % 2 ? 'male' : 'female'}\n`).join('')}`;
  const header = Buffer.from(
    `S2\ntargets\nprobes\nMF ${probes.length} ${targets.length} \x78\x56\x34\x12\n`,
    'latin1',
  );
  const scores = Buffer.concat([header, Buffer.from(Float32Array.from(pairs, ({ score }) => score).buffer)]);
  return { pairs, files: { scores, probes: list(probes), targets: list(targets) } };
}

/** The same pairs as a plain table. */
export function asTable(pairs) {
  const rows = pairs.map(
    ({ probe, target, score }) =>
      `${probe.photo},${target.photo},person${probe.person},person${target.person},${score}\n`,
  );
  return `probe,target,probe_identity,target_identity,score\n${rows.join('')}`;
}

/** Uploads contents by role, and gives the import's run and result once it has ended. */
export async function importScores(api, slug, contents, options = {}, name = 'scores.csv') {
  const files = {};
  for (const [role, body] of Object.entries(contents))
    files[role] = await api.upload(slug, role === 'scores' ? name : role, body);
  const { run } = await api.mutate(
    `mutation ($files: ScoreFilesInput!, $options: JSON) {
      scoresImport(project: "${slug}", files: $files, options: $options) { run { id } ${ERRORS} } }`,
    { files, options },
  );
  const { failure } = await api.endOf(slug, run.id);
  const { result } = (
    await api.project(
      slug,
      `scoreImport(run: "${run.id}") { result { scoreSets { id algorithm added } warnings } }`,
    )
  ).scoreImport;
  return { failure, ...result, id: result?.scoreSets[0].id };
}

/** The result of the analysis at the end of a path of fields, once it is computed. */
export function resultOf(api, slug, path, fields) {
  const query = path.reduceRight(
    (inner, field) => `${field} { ${inner} }`,
    `run { failure { message } } result { ${fields} }`,
  );
  return eventually(async () => {
    const { run, result } = path.reduce((node) => Object.values(node)[0], await api.project(slug, query));
    if (run.failure) throw new Error(run.failure.message);
    return result;
  });
}
