import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Api } from '../support/api';
import { resultOf } from '../support/scores';

const query = readFileSync(join(import.meta.dirname, 'holdings.graphql'), 'utf8');

/** What the server's one project holds, and each score set's AUC, which a new seed computes from the scores afresh. */
export async function holdingsOf(api: Api, seed: number) {
  const [{ slug }] = (await api.query('{ projects { nodes { slug } } }')).projects.nodes;
  const { scoreSets } = await api.project(slug, 'scoreSets { nodes { id } }');
  const rocOf = ({ id }) =>
    resultOf(api, slug, [`scoreSet(id: "${id}")`, `rocAnalysis(seed: ${seed})`], 'auc matches nonMatches');
  return { ...(await api.query(query, { slug })), rocs: await Promise.all(scoreSets.nodes.map(rocOf)) };
}
