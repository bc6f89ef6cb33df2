import type { ApiClient } from '../client/api-client';

/** Whether an earlier, interrupted load already put something of this name in one of the project's lists. */
export async function holds(api: ApiClient, slug: string, list: string, name: string): Promise<boolean> {
  const { project } = await api.query<{ project: { list: { nodes: { name: string }[] } } }>(
    `query ($slug: String!) { project(slug: $slug) { list: ${list} { nodes { name } } } }`,
    { slug },
  );
  return project.list.nodes.some((node) => node.name === name);
}
