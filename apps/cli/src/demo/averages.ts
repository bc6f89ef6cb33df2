import type { DemoPart } from './load-demo';
import { demoPhotos } from './photos';

const GROUPS = {
  Everyone: [],
  Women: [{ name: 'sex', value: 'female' }],
  Men: [{ name: 'sex', value: 'male' }],
};

export const demoAverages: DemoPart = async (api, project) => {
  await demoPhotos(api, project);
  for (const [name, attributes] of Object.entries(GROUPS)) {
    const answer = await api.query<{ project: { identities: { nodes: { id: string }[] } } }>(
      `query ($project: String!, $attributes: [AttributeInput!]) {
        project(slug: $project) { identities(attributes: $attributes) { nodes { id } } } }`,
      { project, attributes },
    );
    await api.mutate(
      `mutation ($project: String!, $input: AverageInput!) {
        averageCreate(project: $project, input: $input) { errors { message remedy } } }`,
      { project, input: { name, people: answer.project.identities.nodes.map(({ id }) => id) } },
    );
  }
};
