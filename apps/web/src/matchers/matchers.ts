import type { Matcher } from '../generated/graphql';

export const matcherNames: Record<Matcher, string> = {
  PCA: 'PCA (Mahalanobis distance)',
  PCA_COSINE: 'PCA (whitened cosine)',
  GEOMETRY: 'Landmark geometry',
  EMBEDDING: 'Neural embedding',
  MEAN_EMBEDDING: 'Mean of embeddings',
};

export const matcherOptions = Object.entries(matcherNames).map(([value, label]) => ({
  value: value as Matcher,
  label,
}));
