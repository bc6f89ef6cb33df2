import { Field, Float, Int, ObjectType } from 'type-graphql';
import { RatePoint } from '../comparison/people-result';

@ObjectType({ description: 'A mean over people.', simpleResolvers: true })
export class MeanOverPeople {
  @Field(() => Float, { description: 'The mean.' })
  mean!: number;

  @Field(() => [Float], { description: 'Its 95% interval over people.' })
  interval!: number[];
}

@ObjectType({ description: 'How often a probe was nearest to its own person.', simpleResolvers: true })
export class HitRate {
  @Field(() => Float, { description: 'The mean over people, from 0 to 1.' })
  hitRate!: number;

  @Field(() => [Float], { description: 'Its 95% interval over people.' })
  interval!: number[];
}

@ObjectType({ description: "The ROC of a study's comparisons.", simpleResolvers: true })
export class StudyRoc {
  @Field(() => Float, { description: 'The area under it.' })
  auc!: number;

  @Field(() => Float, { description: 'The equal error rate.' })
  eer!: number;

  @Field(() => [RatePoint], { description: 'Points to draw it by.' })
  points!: RatePoint[];
}

@ObjectType({ description: 'Someone with too few photos for a study.', simpleResolvers: true })
class LeftOutPerson {
  @Field(() => String, { description: 'Their name.' })
  identity!: string;

  @Field(() => Int, { description: 'How many different photos of them could be used.' })
  photos!: number;

  @Field(() => Int, { description: 'How many the study needs.' })
  needed!: number;
}

@ObjectType({ description: 'A photo whose file is filed under another person too.', simpleResolvers: true })
class DisputedPhoto {
  @Field(() => String, { description: "Its person's name." })
  identity!: string;

  @Field(() => String, { description: 'Its name.' })
  photo!: string;
}

@ObjectType({ description: 'Who took part in a study.', simpleResolvers: true })
export class StudyCohort {
  @Field(() => [String], { description: 'The names of those who took part.' })
  people!: string[];

  @Field(() => [LeftOutPerson], { description: 'Those with too few photos.' })
  leftOut!: LeftOutPerson[];

  @Field(() => [DisputedPhoto], { description: 'Photos that were set aside.' })
  disputed!: DisputedPhoto[];
}

@ObjectType({ description: 'What every study of photos reports.', simpleResolvers: true })
export class StudySummary extends StudyCohort {
  @Field(() => String, { description: 'The finding, in one sentence.' })
  headline!: string;

  @Field(() => String, { description: 'A paragraph for a paper, written from the parameters of this run.' })
  methods!: string;
}
