import { Field, Float, Int, ObjectType } from 'type-graphql';

@ObjectType({ description: 'A value and how often it was seen.', simpleResolvers: true })
export class ValueCount {
  @Field(() => String, { description: 'As the file has it.' })
  value!: string;

  @Field(() => Int, { description: 'In the first rows.' })
  count!: number;
}

@ObjectType({ description: 'A column of a file.', simpleResolvers: true })
class ColumnPreview {
  @Field(() => String, { description: 'Its header.' })
  name!: string;

  @Field(() => Boolean, { description: 'Whether its first rows are numbers.' })
  numeric!: boolean;

  @Field(() => [ValueCount], { nullable: true, description: 'Null where there are too many to choose from.' })
  values!: ValueCount[] | null;
}

@ObjectType({ description: 'The start of an uploaded file.', simpleResolvers: true })
export class FilePreview {
  @Field(() => String, { description: 'Its name.' })
  name!: string;

  @Field(() => String, { description: 'What it looks like, such as "table", "bee" or "sigset".' })
  kind!: string;

  @Field(() => [Float], { nullable: true, description: 'Its rows and columns, where they are known.' })
  shape!: number[] | null;

  @Field(() => [String], { description: 'Its column names.' })
  header!: string[];

  @Field(() => [[String]], { description: 'Its first rows.' })
  rows!: string[][];

  @Field(() => [ColumnPreview], { description: 'What each column holds.' })
  columns!: ColumnPreview[];
}

@ObjectType({ description: 'Why files cannot be read as asked.', simpleResolvers: true })
export class PreviewProblem {
  @Field(() => String, { description: 'What is wrong, and where.' })
  message!: string;

  @Field(() => String, { description: 'What to do about it.' })
  remedy!: string;
}
