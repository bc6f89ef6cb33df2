import { Field, Float, ID, Int, ObjectType } from 'type-graphql';
import { HitRate, MeanOverPeople, StudySummary } from '../studies/summary';

const INTRUDERS = { description: "How many of an average's photos show someone else." };
const SHARE = { description: "The same, as a share of the average's photos." };

@ObjectType({ description: 'Recognition at one level of contamination.', simpleResolvers: true })
class ContaminationLevel extends HitRate {
  @Field(() => Int, INTRUDERS)
  intruders!: number;

  @Field(() => Float, SHARE)
  share!: number;

  @Field(() => MeanOverPeople, {
    description: 'From the pure average: the root mean square difference in grey levels.',
  })
  distance!: MeanOverPeople;
}

@ObjectType({
  description: 'The fewest intruders that cut the pure average’s hit rate by more than half.',
  simpleResolvers: true,
})
class BreakingPoint {
  @Field(() => Int, INTRUDERS)
  intruders!: number;

  @Field(() => Float, SHARE)
  share!: number;
}

@ObjectType({
  description: 'At level k, the first k intruders replace the last k of the base.',
  simpleResolvers: true,
})
class ContaminationExample {
  @Field(() => [ID], { description: 'The photos of the pure average.' })
  base!: string[];

  @Field(() => [ID], { description: 'The intruding photos.' })
  intruders!: string[];
}

@ObjectType({ description: "One base person's part in a result.", simpleResolvers: true })
class ContaminatedPerson {
  @Field(() => String, { description: 'Their name.' })
  identity!: string;

  @Field(() => [Float], { description: 'In the order of `levels`.' })
  hitRates!: number[];

  @Field(() => ContaminationExample, {
    description: "The first repeat's photos, for `contaminationPreview`.",
  })
  example!: ContaminationExample;
}

@ObjectType({ description: 'Hit rate against contamination.', simpleResolvers: true })
export class ContaminationResult extends StudySummary {
  @Field(() => String, { description: "The matcher's name." })
  matcher!: string;

  @Field(() => Float, { description: 'The hit rate of guessing.' })
  chance!: number;

  @Field(() => Int, { description: 'Photos in each average.' })
  photosPerAverage!: number;

  @Field(() => [ContaminationLevel], { description: 'The first is the pure average.' })
  levels!: ContaminationLevel[];

  @Field(() => BreakingPoint, { nullable: true, description: 'Null if no level breaks recognition.' })
  breakingPoint!: BreakingPoint | null;

  @Field(() => [ContaminatedPerson], { description: 'Each base person.' })
  byPerson!: ContaminatedPerson[];
}
