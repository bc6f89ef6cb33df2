import type { PairSet as PairSetRow } from '@likeness/store/database';
import { pairScoresRun, type PairScoresResult } from '@likeness/store/run-kinds';
import {
  Arg,
  Ctx,
  Field,
  FieldResolver,
  Float,
  ID,
  InputType,
  Int,
  ObjectType,
  Resolver,
  Root,
} from 'type-graphql';
import * as z from 'zod';
import { parseInput } from '../graphql/parse-input';
import { Project } from '../projects/project';
import { analyse, analysisOf, type Analysis } from '../runs/analysis';
import type { Context } from '../server/context';
import { found } from '../server/refusal';
import { PairSet } from './pair-set';

@InputType({ description: 'A pair, by its own name or by its photos in either order.' })
class PairNameInput {
  @Field(() => String, { nullable: true, description: 'Its own name.' })
  pair!: string | null;

  @Field(() => String, { nullable: true, description: "One photo's name." })
  probe!: string | null;

  @Field(() => String, { nullable: true, description: "The other photo's name." })
  target!: string | null;
}

@ObjectType({
  description: "One score set's scores for some pairs. The lists follow the pairs.",
  simpleResolvers: true,
})
class ScoresOfPairs {
  @Field(() => ID, { description: "The score set's id." })
  scoreSetId!: string;

  @Field(() => String, { description: 'Its label.' })
  label!: string;

  @Field(() => [Float], {
    nullable: 'items',
    description: 'On its own scale. Null where the pair is missing or the comparison failed.',
  })
  scores!: (number | null)[];

  @Field(() => [Boolean], { description: 'Whether it holds each pair.' })
  found!: boolean[];

  @Field(() => Int, { description: 'How many pairs it lacks.' })
  missing!: number;

  @Field(() => Int, { description: 'How many of the comparisons failed.' })
  failed!: number;

  @Field(() => Int, { description: 'Pairs that are matches in the pair set and not here, or the reverse.' })
  conflicts!: number;

  @Field(() => String, { nullable: true, description: 'Why no score could be looked up, if so.' })
  problem!: string | null;
}

@ObjectType({ description: 'The scores of some pairs in every score set.', simpleResolvers: true })
class PairScores {
  @Field(() => [ID], { description: 'For a pair set, its pairs in the order of the lists.' })
  pairIds!: number[];

  @Field(() => [ScoresOfPairs], { description: 'By label.' })
  scoreSets!: ScoresOfPairs[];
}

const PairScoresAnalysis = analysisOf(PairScores, 'PairScores');
const pairName = z
  .object({ pair: z.string(), probe: z.string(), target: z.string() })
  .partial()
  .refine(
    ({ pair, probe, target }) => pair || (probe && target),
    'give `pair`, or both `probe` and `target`',
  );
const asked = z.object({ pairs: z.array(pairName).max(10_000) });

@Resolver(() => Project)
export class PairScoresResolver {
  @FieldResolver(() => PairScoresAnalysis, {
    description: 'The scores of any pairs in every score set. Asking starts the run.',
  })
  pairScores(
    @Root() project: Project,
    @Arg('pairs', () => [PairNameInput], { description: 'Up to 10,000 pairs.' }) pairs: PairNameInput[],
    @Ctx() context: Context,
  ): Promise<Analysis<PairScoresResult>> {
    return analyse(context, project.id, pairScoresRun, { names: parseInput(asked, { pairs }).pairs });
  }
}

@Resolver(() => PairSet)
export class PairSetScoresResolver {
  @FieldResolver(() => PairScoresAnalysis, {
    description: "Every algorithm's scores for its pairs. Asking starts the run.",
  })
  scores(
    @Root() { id, projectId }: PairSetRow,
    @Ctx() context: Context,
  ): Promise<Analysis<PairScoresResult>> {
    return analyse(context, found(projectId, 'pair set'), pairScoresRun, { pairSetId: id });
  }
}
