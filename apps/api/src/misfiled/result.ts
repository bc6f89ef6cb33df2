import { Field, Float, ID, InputType, ObjectType } from 'type-graphql';
import { connectionOf } from '../graphql/connection';
import { MatcherChoice } from '../matchers/matcher';
import { analysisOf } from '../runs/analysis';
import { StudySummary } from '../studies/summary';

const description =
  'How to search. By default with the embedding matcher, which finds far more than pixels do.';

@ObjectType({ description, simpleResolvers: true })
@InputType('MisfiledSearchInput', { description })
export class MisfiledParameters extends MatcherChoice {
  @Field(() => Float, { nullable: true, description: 'Photos whose misfit is above this are flagged.' })
  threshold?: number | null;
}

@ObjectType({ description: 'How well a photo fits the person whom it was filed under.' })
export class PhotoFit {
  @Field(() => String, { description: "That person's name." })
  identity!: string;

  @Field(() => ID, { description: "The photo's id." })
  photoId!: string;

  @Field(() => Float, {
    description: 'From a typical photo of this person (0) to a typical photo of someone else (1).',
  })
  misfit!: number;

  @Field(() => Boolean, { description: 'Whether that is above the threshold.' })
  flagged!: boolean;
}

@ObjectType({ description: "One person's photos, ranked.", simpleResolvers: true })
class PersonFit {
  @Field(() => String, { description: 'Their name.' })
  identity!: string;

  @Field(() => [PhotoFit], { description: 'Worst fit first.' })
  photos!: PhotoFit[];
}

@ObjectType({ description: 'Photos that may show someone else.' })
export class MisfiledResult extends StudySummary {
  @Field(() => String, { description: "The matcher's name." })
  matcher!: string;

  @Field(() => Float, { description: 'Photos whose misfit is above this are flagged.' })
  threshold!: number;

  @Field(() => [PersonFit], { description: 'Every photo of each person.' })
  byPerson!: PersonFit[];
}

export const PhotoFitConnection = connectionOf(PhotoFit, 'PhotoFit');
export const MisfiledAnalysis = analysisOf(MisfiledResult, 'Misfiled');
