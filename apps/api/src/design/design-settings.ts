import { Field, ID, InputType, Int, ObjectType, registerEnumType } from 'type-graphql';

const QuestionKind = { CHOICE: 'CHOICE', NUMBER: 'NUMBER', TEXT: 'TEXT' } as const;
registerEnumType(QuestionKind, { name: 'QuestionKind', description: 'How a question is answered.' });

@ObjectType({
  description: 'A question whose answer becomes an attribute of the participant.',
  simpleResolvers: true,
})
@InputType('QuestionInput', {
  description: 'A question whose answer becomes an attribute of the participant.',
})
class Question {
  @Field(() => String, { description: "The attribute's name, such as sex or age." })
  name!: string;

  @Field(() => String, { description: 'What participants read.' })
  prompt!: string;

  @Field(() => QuestionKind, { description: 'How it is answered.' })
  kind!: keyof typeof QuestionKind;

  @Field(() => [String], { defaultValue: [], description: 'The choices, if it has any.' })
  options!: string[];

  @Field(() => Boolean, { defaultValue: true, description: 'Whether it must be answered.' })
  required!: boolean;
}

@ObjectType({ description: 'What participants see, and for how long.', simpleResolvers: true })
export class DesignSettings {
  @Field(() => String, { description: 'What participants agree to before they begin. Shown as plain text.' })
  consent!: string;

  @Field(() => String, { description: 'What they are asked to do. Shown as plain text.' })
  instructions!: string;

  @Field(() => [Question], { description: "The lab's own questions, asked before the task." })
  questions!: Question[];

  @Field(() => [String], { description: 'The words for ratings 1, 2 and so on: from two to nine.' })
  scale!: string[];

  @Field(() => Boolean, {
    description: 'Whether the last rating, and not the first, means sure they are the same.',
  })
  highIsSame!: boolean;

  @Field(() => Int, { nullable: true, description: 'How long the faces stay. Null is until the answer.' })
  exposureMs?: number;

  @Field(() => Int, { description: 'How long a cross is shown before the faces.' })
  fixationMs!: number;

  @Field(() => Int, { description: 'Of every image, in CSS pixels.' })
  width!: number;

  @Field(() => Int, { description: 'Of every image, in CSS pixels.' })
  height!: number;

  @Field(() => Int, { description: 'Trials on other photos, which are never stored.' })
  practiceTrials!: number;

  @Field(() => Int, { description: "Fixes the choice of photos and each participant's order." })
  seed!: number;

  @Field(() => String, {
    nullable: true,
    description: "The link parameter that holds a participant's id, such as PROLIFIC_PID.",
  })
  idParameter?: string;

  @Field(() => String, { nullable: true, description: 'Shown to those who finish.' })
  completionCode?: string;

  @Field(() => String, {
    nullable: true,
    description: 'Where those who finish are sent. {id} stands for their id.',
  })
  redirectUrl?: string;

  @Field(() => Int, { description: 'In name verification, how long the name is shown.' })
  cueMs!: number;

  @Field(() => [Int], { description: 'In name verification, the sizes of average to compare with a photo.' })
  photosPerAverage!: number[];

  @Field(() => [ID], {
    description: 'In name verification, whom to show. Empty is everyone with enough photos.',
  })
  people!: string[];
}

@InputType({ description: 'Settings to change. Whatever is left out keeps its value or its default.' })
export class DesignInput {
  @Field(() => String, {
    nullable: true,
    description: 'What participants agree to before they begin. Shown as plain text.',
  })
  consent?: string | null;

  @Field(() => String, { nullable: true, description: 'What they are asked to do. Shown as plain text.' })
  instructions?: string | null;

  @Field(() => [Question], { nullable: true, description: "The lab's own questions, asked before the task." })
  questions?: Question[] | null;

  @Field(() => [String], {
    nullable: true,
    description: 'The words for ratings 1, 2 and so on: from two to nine.',
  })
  scale?: string[] | null;

  @Field(() => Boolean, {
    nullable: true,
    description: 'Whether the last rating, and not the first, means sure they are the same.',
  })
  highIsSame?: boolean | null;

  @Field(() => Int, { nullable: true, description: 'How long the faces stay. Null is until the answer.' })
  exposureMs?: number | null;

  @Field(() => Int, { nullable: true, description: 'How long a cross is shown before the faces.' })
  fixationMs?: number | null;

  @Field(() => Int, { nullable: true, description: 'Of every image, in CSS pixels.' })
  width?: number | null;

  @Field(() => Int, { nullable: true, description: 'Of every image, in CSS pixels.' })
  height?: number | null;

  @Field(() => Int, { nullable: true, description: 'Trials on other photos, which are never stored.' })
  practiceTrials?: number | null;

  @Field(() => Int, {
    nullable: true,
    description: "Fixes the choice of photos and each participant's order.",
  })
  seed?: number | null;

  @Field(() => String, {
    nullable: true,
    description: "The link parameter that holds a participant's id, such as PROLIFIC_PID.",
  })
  idParameter?: string | null;

  @Field(() => String, { nullable: true, description: 'Shown to those who finish.' })
  completionCode?: string | null;

  @Field(() => String, {
    nullable: true,
    description: 'Where those who finish are sent. {id} stands for their id.',
  })
  redirectUrl?: string | null;

  @Field(() => Int, { nullable: true, description: 'In name verification, how long the name is shown.' })
  cueMs?: number | null;

  @Field(() => [Int], {
    nullable: true,
    description: 'In name verification, the sizes of average to compare with a photo.',
  })
  photosPerAverage?: number[] | null;

  @Field(() => [ID], {
    nullable: true,
    description: 'In name verification, whom to show. Empty is everyone with enough photos.',
  })
  people?: string[] | null;
}
