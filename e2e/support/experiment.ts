import { Api, ERRORS, eventually } from './api';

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
