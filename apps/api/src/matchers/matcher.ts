import type { MatcherKind } from '@likeness/faces/matchers';
import { Field, InputType, Int, ObjectType, registerEnumType } from 'type-graphql';

export const MatcherEnum = {
  PCA: 'pca',
  PCA_COSINE: 'pca-cosine',
  GEOMETRY: 'geometry',
  EMBEDDING: 'embedding',
  MEAN_EMBEDDING: 'mean-embedding',
} satisfies Record<string, MatcherKind>;

registerEnumType(MatcherEnum, {
  name: 'Matcher',
  description: 'A built-in way to compare faces.',
  valuesConfig: {
    PCA: { description: 'Mahalanobis distance between the principal components of shape-free textures.' },
    PCA_COSINE: { description: 'The cosine between the same components, whitened.' },
    GEOMETRY: { description: 'The positions of the landmarks alone.' },
    EMBEDDING: { description: 'The neural network, run on each photo and on each average.' },
    MEAN_EMBEDDING: { description: "The same, but an average is the mean of its photos' embeddings." },
  },
});

const description = 'How faces are compared.';

@ObjectType({ description, simpleResolvers: true })
@InputType('MatcherChoiceInput', { description })
export class MatcherChoice {
  @Field(() => MatcherEnum, { nullable: true, description: 'What compares the faces.' })
  matcher?: MatcherKind | null;

  @Field(() => Int, { nullable: true, description: 'How many principal components the PCA matchers keep.' })
  components?: number | null;

  @Field(() => Boolean, {
    nullable: true,
    description: 'Whether the photos are cropped alike already, so that no landmarks are used.',
  })
  aligned?: boolean | null;

  @Field(() => Int, { nullable: true, description: 'The seed of every random draw.' })
  seed?: number | null;
}
