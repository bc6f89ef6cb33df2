import type { Collection } from './collection';
import type { Matcher } from './matcher';
import { pcaMatcher } from './pca-matcher';
import { embeddingMatcher, geometryMatcher, meanEmbeddingMatcher } from './vector-matchers';

export const MATCHERS = ['pca', 'pca-cosine', 'geometry', 'embedding', 'mean-embedding'] as const;
export type MatcherKind = (typeof MATCHERS)[number];

interface MatcherChoice {
  matcher: MatcherKind;
  /** For the PCA matchers. */
  components: number;
  seed: number;
}

export function needsEmbeddings(matcher: MatcherKind): boolean {
  return matcher === 'embedding' || matcher === 'mean-embedding';
}

/** The matcher can score any of the collection's photos, and any average of them. */
export function createMatcher(collection: Collection, { matcher, components, seed }: MatcherChoice): Matcher {
  switch (matcher) {
    case 'pca':
      return pcaMatcher(collection, 'mahalanobis', components, seed);
    case 'pca-cosine':
      return pcaMatcher(collection, 'cosine', components, seed);
    case 'geometry':
      return geometryMatcher(collection);
    case 'embedding':
      return embeddingMatcher(collection);
    case 'mean-embedding':
      return meanEmbeddingMatcher();
  }
}
