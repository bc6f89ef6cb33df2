import { Direction, ScoreLayout } from '@likeness/store/database';
import { GraphQLDateTimeISO } from 'graphql-scalars';
import { Field, Float, ID, ObjectType, registerEnumType } from 'type-graphql';
import { connectionOf } from '../graphql/connection';
import { payloadOf } from '../graphql/payload';
import { Algorithm } from './algorithm';

export const DirectionEnum = { SIMILARITY: Direction.similarity, DISTANCE: Direction.distance };
const LayoutEnum = { LIST: ScoreLayout.list, MATRIX: ScoreLayout.matrix };

registerEnumType(DirectionEnum, {
  name: 'Direction',
  description: 'Whether a higher score (a similarity) or a lower one (a distance) means the same person.',
});
registerEnumType(LayoutEnum, {
  name: 'ScoreLayout',
  description: 'Listed pairs, or every probe against every target.',
});

@ObjectType({ description: "One algorithm's scores for a list or a matrix of pairs." })
export class ScoreSet {
  @Field(() => ID, { description: 'Its id.' })
  id!: string;

  @Field(() => String, { description: 'Its own name: at first, that of its file.' })
  name!: string;

  @Field(() => String, {
    description: "Its algorithm's name, with its own where the algorithm has several sets.",
  })
  label!: string;

  @Field(() => Algorithm, { description: 'Whose scores they are.' })
  algorithm!: Algorithm;

  @Field(() => LayoutEnum, { description: 'Whether it is a list or a matrix.' })
  layout!: ScoreLayout;

  @Field(() => Float, { description: 'Rows of the list, or cells of the matrix.' })
  size!: number;

  @Field(() => DirectionEnum, {
    nullable: true,
    description: 'Null where nobody said, and the scores are taken as similarities.',
  })
  direction!: Direction | null;

  @Field(() => [String], { description: 'What was left out or doubted when its files were read.' })
  warnings!: string[];

  @Field(() => String, {
    description: 'Equal for sets that hold the same pairs. Only those can fairly be ranked together.',
  })
  coverageHash!: string;

  @Field(() => GraphQLDateTimeISO, { description: 'When it was imported.' })
  createdAt!: Date;
}

export const ScoreSetConnection = connectionOf(ScoreSet, 'ScoreSet');
export const ScoreSetPayload = payloadOf(ScoreSet, 'ScoreSet');
