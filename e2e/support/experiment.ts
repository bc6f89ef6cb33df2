import sharp from 'sharp';
import { Api, ERRORS, eventually } from './api';
import { importFolder } from './face-folder';

/** A pair set of `[probe, target, same?]`, by the photos' names. Gives its id. */
export async function listPairs(api: Api, slug, pairs) {
  const { pairSet } = await api.mutate(
    `mutation ($pairs: [PairInput!]!) { pairSetCreate(project: "${slug}", name: "Listed", pairs: $pairs) { pairSet { id } ${ERRORS} } }`,
    { pairs: pairs.map(([probe, target, same]) => ({ probe, target, same })) },
  );
  return pairSet.id;
}

export async function designOf(api: Api, slug, id, fields) {
  return (await api.project(slug, `experiment(id: "${id}") { design { ${fields} } }`)).experiment.design;
}

export function prepared(api: Api, slug, id) {
  return eventually(async () => {
    const { preparation, link } = await designOf(api, slug, id, 'link preparation { failure { message } }');
    if (preparation?.failure) throw new Error(preparation.failure.message);
    return !preparation && new URL(link, api.url).href;
  });
}

/** Pair matching on `pairSet`, or name verification without one. Its link is closed. */
export async function designExperiment(api: Api, slug, { pairSet = null, name = 'Online', ...input }: any) {
  const { experiment } = await api.mutate(
    `mutation ($name: String!, $task: Task!, $pairSet: ID, $input: DesignInput!) {
      experimentDesign(project: "${slug}", name: $name, task: $task, pairSet: $pairSet, input: $input) { experiment { id } ${ERRORS} } }`,
    {
      name,
      pairSet,
      task: pairSet ? 'PAIR_MATCHING' : 'NAME_VERIFICATION',
      input: { consent: 'This is a test.', seed: 1, practiceTrials: 0, width: 96, height: 96, ...input },
    },
  );
  return { id: experiment.id, link: await prepared(api, slug, experiment.id) };
}

export function setLink(api: Api, slug, id, change) {
  return api.mutate(
    `mutation { experimentLinkSet(project: "${slug}", id: "${id}", ${change}) { ${ERRORS} } }`,
  );
}

export async function openExperiment(api: Api, slug, design) {
  const experiment = await designExperiment(api, slug, design);
  await setLink(api, slug, experiment.id, 'state: OPEN');
  return experiment;
}

/** Photo `n` is a flat grey of 10n, so that a test can tell which it was shown. Four in turn are of one person. */
export const greyName = (n) => `person-${n >> 2}/photo-${n}.jpg`;

export async function greyOf(bytes) {
  const { data, info } = await sharp(bytes).greyscale().raw().toBuffer({ resolveWithObject: true });
  return Math.round(data[(info.height >> 1) * info.width + (info.width >> 1)] / 10);
}

/** A project of 16 grey photos, each of its own size and with a caption, and a set of `count` pairs of them. */
export async function greyProject(api: Api, count) {
  const slug = await api.createProject();
  const files = Array.from({ length: 16 }, async (_, n) => {
    const background = { r: 10 * n, g: 10 * n, b: 10 * n };
    const photo = sharp({ create: { width: 40 + n, height: 60, channels: 3, background } });
    return {
      name: greyName(n),
      buffer: await photo
        .withExif({ IFD0: { ImageDescription: greyName(n) } })
        .jpeg()
        .toBuffer(),
    };
  });
  await importFolder(api, slug, await Promise.all(files), { detect: false });
  const pairs = [
    [0, 1],
    [4, 5],
    [2, 6],
    [3, 7],
    [8, 9],
    [10, 0],
  ].slice(0, count);
  return {
    slug,
    pairSet: await listPairs(
      api,
      slug,
      pairs.map((pair) => pair.map(greyName)),
    ),
  };
}

export async function storedTrials(api: Api, slug, id) {
  const fields =
    'number rating rtMs exposureMs attributes { name value } participant { name } pair { probe target same probeIdentity targetIdentity attributes { name value } }';
  return (await api.project(slug, `trials(experiment: "${id}", first: 1000) { nodes { ${fields} } }`)).trials
    .nodes;
}
