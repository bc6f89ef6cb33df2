import { settlingRun, variationRun } from '@likeness/store/run-kinds';
import { Arg, Ctx, Field, FieldResolver, Float, Int, ObjectType, Resolver, Root } from 'type-graphql';
import { analyse, analysisOf, type Analysis } from '../runs/analysis';
import type { Context } from '../server/context';
import { Average } from './average';

@ObjectType({
  description: "The average of the first few. Its image is the run's file COUNT.webp.",
  simpleResolvers: true,
})
class SettlingStep {
  @Field(() => Int, { description: 'How many photos, or in a group people, are in it.' })
  count!: number;

  @Field(() => Float, {
    description: 'From the average of all: the root mean square over the face, in grey levels.',
  })
  difference!: number;
}

@ObjectType({ description: 'An average as its photos are added, in a random order.', simpleResolvers: true })
class Settling {
  @Field(() => [SettlingStep], { description: 'Every count up to 32, then ever fewer.' })
  steps!: SettlingStep[];
}

@ObjectType({ description: 'A principal component.', simpleResolvers: true })
class VariationComponent {
  @Field(() => Float, { description: 'Its share of the variance.' })
  explained!: number;
}

@ObjectType({
  description:
    'How photos vary around their average. /api/projects/SLUG/runs/ID/variation?shape=1,0,0&texture=0,-2,0 draws the face at so many standard deviations.',
  simpleResolvers: true,
})
class Variation {
  @Field(() => Int, {
    description: 'How many photos, or in a group people, it rests on: a sample of at most 200.',
  })
  count!: number;

  @Field(() => [VariationComponent], { description: 'The first components of shape.' })
  shape!: VariationComponent[];

  @Field(() => [VariationComponent], { description: 'The first components of texture.' })
  texture!: VariationComponent[];
}

const SettlingAnalysis = analysisOf(Settling, 'Settling');
const VariationAnalysis = analysisOf(Variation, 'Variation');

@Resolver(() => Average)
export class AverageViewsResolver {
  @FieldResolver(() => SettlingAnalysis, { description: 'How it settles as photos are added.' })
  settling(
    @Root() { id: averageId, projectId }: Average,
    @Arg('seed', () => Int, { defaultValue: 1, description: 'It decides their order.' }) seed: number,
    @Ctx() context: Context,
  ): Promise<Analysis<Settling>> {
    return analyse(context, projectId, settlingRun, { averageId, seed });
  }

  @FieldResolver(() => VariationAnalysis, {
    description: 'The principal components of its shapes and textures.',
  })
  variation(
    @Root() { id: averageId, projectId }: Average,
    @Arg('seed', () => Int, { defaultValue: 1, description: 'It decides the sample, if one is needed.' })
    seed: number,
    @Ctx() context: Context,
  ): Promise<Analysis<Variation>> {
    return analyse(context, projectId, variationRun, { averageId, seed });
  }
}
