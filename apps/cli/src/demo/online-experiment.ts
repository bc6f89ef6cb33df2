import { seededRandom, shuffled } from '@likeness/stats/random';
import { cross } from 'd3-array';
import { holds } from './holds';
import type { DemoPart } from './load-demo';
import { MISFILED } from './misfiled';
import { demoPhotos } from './photos';

const NAME = 'Try it yourself';
const PAIRS_PER_CELL = 4;
const ERRORS = 'errors { message remedy }';

interface Attribute {
  name: string;
  value: string;
}

interface Person {
  attributes: Attribute[];
  photos: { nodes: { name: string; attributes: Attribute[] }[] };
}

const valueOf = (attributes: Attribute[], wanted: string): string | undefined =>
  attributes.find(({ name }) => name === wanted)?.value;

/** Lighting is what makes a pair difficult: it differs within a match, and is shared by a non-match. */
function choosePairs(people: Person[]): object[] {
  const photos = people.flatMap((person) =>
    person.photos.nodes
      .filter(({ name }) => !MISFILED.some(({ photo }) => name.endsWith(photo)))
      .map(({ name, attributes }) => ({ name, person, lighting: valueOf(attributes, 'lighting') })),
  );
  const candidates = shuffled(cross(photos, photos), seededRandom(1, 'demo pairs'));
  const used = new Set<object>();
  return cross([true, false], ['easy', 'difficult']).flatMap(([same, difficulty]) => {
    const cell: object[] = [];
    for (const [probe, target] of candidates) {
      const isEasy = (probe.lighting === target.lighting) === same;
      if (probe === target || used.has(probe) || used.has(target)) continue;
      if ((probe.person === target.person) !== same || isEasy !== (difficulty === 'easy')) continue;
      if (valueOf(probe.person.attributes, 'sex') !== valueOf(target.person.attributes, 'sex')) continue;
      used.add(probe).add(target);
      const attributes = [{ name: 'difficulty', value: difficulty }];
      if (cell.push({ probe: probe.name, target: target.name, attributes }) === PAIRS_PER_CELL) break;
    }
    return cell;
  });
}

/** A minute of pair matching on the synthetic faces, with its link open. */
export const demoOnlineExperiment: DemoPart = async (api, project) => {
  await demoPhotos(api, project);
  if (await holds(api, project, 'experiments', NAME)) return;
  const listed = await api.query<{ project: { identities: { nodes: Person[] } } }>(
    `query ($project: String!) { project(slug: $project) { identities(first: 12) { nodes {
      attributes { name value } photos(first: 12) { nodes { name attributes { name value } } } } } } }`,
    { project },
  );
  const { pairSet } = await api.mutate<{ pairSet: { id: string } }>(
    `mutation ($project: String!, $pairs: [PairInput!]!) {
      pairSetCreate(project: $project, name: "Synthetic faces", pairs: $pairs) { pairSet { id } ${ERRORS} } }`,
    { project, pairs: choosePairs(listed.project.identities.nodes) },
  );
  const input = {
    consent:
      'This is a demonstration, and takes about a minute. The faces are drawn by a program and show nobody real.\n\nYour answers and how long they took are stored in the demo project on this server, where you can see and delete them.',
    exposureMs: 2000,
    practiceTrials: 2,
    width: 300,
    height: 300,
  };
  const { experiment } = await api.mutate<{
    experiment: { id: string; design: { preparation: { id: string } | null } };
  }>(
    `mutation ($project: String!, $name: String!, $pairSet: ID, $input: DesignInput!) {
      experimentDesign(project: $project, name: $name, task: PAIR_MATCHING, pairSet: $pairSet, input: $input) {
        experiment { id design { preparation { id } } } ${ERRORS} } }`,
    { project, name: NAME, pairSet: pairSet.id, input },
  );
  if (experiment.design.preparation) await api.waitForRun(project, experiment.design.preparation.id);
  await api.mutate(
    `mutation ($project: String!, $id: ID!) { experimentLinkSet(project: $project, id: $id, state: OPEN) { ${ERRORS} } }`,
    { project, id: experiment.id },
  );
};
