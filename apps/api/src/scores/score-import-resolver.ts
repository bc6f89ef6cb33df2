import { scoreOptionsSchema } from '@likeness/formats/options';
import {
  importScoresRun,
  type ImportScoresParameters,
  type ImportScoresResult,
} from '@likeness/store/run-kinds';
import { requestRun, type RunRow } from '@likeness/store/runs';
import { GraphQLJSON } from 'graphql-scalars';
import {
  Arg,
  Ctx,
  Field,
  FieldResolver,
  ID,
  InputType,
  Mutation,
  ObjectType,
  Resolver,
  Root,
} from 'type-graphql';
import * as z from 'zod';
import { Access, InProject } from '../access/decorators';
import { parseInput } from '../graphql/parse-input';
import { Project } from '../projects/project';
import { analysisFrom, analysisOf, type Analysis } from '../runs/analysis';
import { findRun } from '../runs/find-run';
import { RunPayload } from '../runs/run';
import type { Context } from '../server/context';

@ObjectType({ description: 'The upload that plays each role.', simpleResolvers: true })
@InputType('ScoreFilesInput', { description: 'The upload that plays each role.' })
export class ScoreFiles {
  @Field(() => ID, {
    description: 'Scores in any format: the match scores beside `nonMatches`, or embeddings beside `photos`.',
  })
  scores!: string;

  @Field(() => ID, { nullable: true, description: 'The scores of non-match pairs.' })
  nonMatches!: string | null;

  @Field(() => ID, { nullable: true, description: "A matrix's rows: a sigset, or a list of photos." })
  probes!: string | null;

  @Field(() => ID, { nullable: true, description: "A matrix's columns." })
  targets!: string | null;

  @Field(() => ID, {
    nullable: true,
    description: "Which of a matrix's cells are matches, non-matches, or left out.",
  })
  mask!: string | null;

  @Field(() => ID, {
    nullable: true,
    description: "LFW's pairs.txt or a table of pairs, in the order of the scores.",
  })
  pairs!: string | null;

  @Field(() => ID, { nullable: true, description: 'The photo of each embedding.' })
  photos!: string | null;
}

@ObjectType({ description: 'A score set that an import found in its files.', simpleResolvers: true })
class ImportedScoreSet {
  @Field(() => ID, { description: "The score set's id." })
  id!: string;

  @Field(() => String, { description: "Its algorithm's name." })
  algorithm!: string;

  @Field(() => Boolean, { description: 'False where the project held these scores already.' })
  added!: boolean;
}

@ObjectType({ description: 'What an import of scores did.', simpleResolvers: true })
class ScoreImport {
  @Field(() => [ImportedScoreSet], { description: 'One for each algorithm in the files.' })
  scoreSets!: ImportedScoreSet[];

  @Field(() => [String], { description: 'What was left out or doubted.' })
  warnings!: string[];
}

const ScoreImportAnalysis = analysisOf(ScoreImport, 'ScoreImport');
const uploadIds = z.object({ scores: z.string() }).catchall(z.string());

@Resolver(() => Project)
export class ScoreImportResolver {
  @FieldResolver(() => ScoreImportAnalysis, { description: 'An import of scores, and what it added.' })
  async scoreImport(
    @Root() project: Project,
    @Arg('run', () => ID, { description: 'The id of the run that `scoresImport` gave.' }) id: string,
    @Ctx() context: Context,
  ): Promise<Analysis<ImportScoresResult>> {
    return analysisFrom(context, importScoresRun, await findRun(context, project.id, id));
  }

  @Access('edit')
  @Mutation(() => RunPayload, {
    description: 'Imports uploaded scores, all or nothing, and computes their ROCs.',
  })
  async scoresImport(
    @InProject() project: Project,
    @Arg('files', () => ScoreFiles, { description: 'What to read.' }) files: ScoreFiles,
    @Arg('options', () => GraphQLJSON, {
      nullable: true,
      description: 'How to read it, as in an options file.',
    })
    options: unknown,
    @Ctx() { store }: Context,
  ): Promise<{ run: RunRow }> {
    const parameters: ImportScoresParameters = {
      files: parseInput(uploadIds, files),
      options: parseInput(scoreOptionsSchema, options ?? {}),
    };
    return { run: await requestRun(store, project.id, importScoresRun, parameters) };
  }
}
