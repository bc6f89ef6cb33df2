import { scoreOptionsSchema } from '@likeness/formats/options';
import { previewScores } from '@likeness/formats/previews';
import { withTellingName } from '@likeness/formats/scores';
import { openUploads } from '@likeness/store/files';
import { GraphQLJSON } from 'graphql-scalars';
import {
  Args,
  ArgsType,
  Ctx,
  Field,
  FieldResolver,
  Float,
  ID,
  Int,
  ObjectType,
  Resolver,
  Root,
} from 'type-graphql';
import * as z from 'zod';
import { Access } from '../access/decorators';
import { parseInput } from '../graphql/parse-input';
import { Project } from '../projects/project';
import type { Context } from '../server/context';
import { FilePreview, PreviewProblem } from '../uploads/file-preview';
import { ScoreFiles } from './score-import-resolver';
import { DirectionEnum } from './score-set';

const MOST_FILES = 20;

@ObjectType({ description: 'An algorithm found in uploaded files.', simpleResolvers: true })
class AlgorithmSeen {
  @Field(() => String, { description: 'The name that it would get.' })
  name!: string;

  @Field(() => DirectionEnum, {
    nullable: true,
    description: 'Null where neither the file nor the options say.',
  })
  direction!: string | null;

  @Field(() => Int, { description: 'Failed comparisons.' })
  failed!: number;

  @Field(() => Float, { nullable: true, description: 'The mean score of match pairs.' })
  matchMean!: number | null;

  @Field(() => Float, { nullable: true, description: 'The mean score of non-match pairs.' })
  nonMatchMean!: number | null;
}

@ObjectType({ description: 'What a trial reading of uploaded scores found.', simpleResolvers: true })
class ScoresSeen {
  @Field(() => Boolean, { description: 'Whether the counts and means are of the first pairs only.' })
  isPartial!: boolean;

  @Field(() => Int, { description: 'Match pairs.' })
  matches!: number;

  @Field(() => Int, { description: 'Non-match pairs.' })
  nonMatches!: number;

  @Field(() => Boolean, { description: 'Whether it is known who is in each photo.' })
  hasIdentities!: boolean;

  @Field(() => [String], { description: 'The other columns, which are kept for filters.' })
  attributes!: string[];

  @Field(() => [AlgorithmSeen], { description: 'One for each column of scores.' })
  algorithms!: AlgorithmSeen[];

  @Field(() => [String], { description: 'What would be left out or is in doubt.' })
  warnings!: string[];
}

@ObjectType({ description: 'How uploaded files would be read as scores.', simpleResolvers: true })
class ScorePreview {
  @Field(() => [FilePreview], { description: 'The start of each upload, in the order given.' })
  files!: FilePreview[];

  @Field(() => ScoreFiles, {
    nullable: true,
    description: 'Which plays which role: pass it to `scoresImport`. Null if none holds scores.',
  })
  roles!: ScoreFiles | null;

  @Field(() => String, { nullable: true, description: 'The format recognised, such as "table" or "bee".' })
  format!: string | null;

  @Field(() => GraphQLJSON, { description: 'The options given, with those proposed.' })
  options!: unknown;

  @Field(() => ScoresSeen, {
    nullable: true,
    description: 'Null if there is a problem, or the files are too large to try quickly.',
  })
  result!: ScoresSeen | null;

  @Field(() => PreviewProblem, { nullable: true, description: 'Why they cannot be read this way.' })
  problem!: PreviewProblem | null;
}

@ArgsType()
class ScorePreviewArgs {
  @Field(() => [ID], { description: 'The uploads that belong together.' })
  uploads!: string[];

  @Field(() => ScoreFiles, { nullable: true, description: 'Their roles. By default these are proposed.' })
  roles!: ScoreFiles | null;

  @Field(() => GraphQLJSON, { nullable: true, description: 'How to read them, as in an options file.' })
  options!: unknown;
}

@Resolver(() => Project)
export class ScorePreviewResolver {
  @Access('edit')
  @FieldResolver(() => ScorePreview, { description: 'Tries reading uploads as scores, and saves nothing.' })
  async scorePreview(
    @Root() project: Project,
    @Args(() => ScorePreviewArgs) args: ScorePreviewArgs,
    @Ctx() { store }: Context,
  ): Promise<ScorePreview> {
    const { uploads: ids } = parseInput(
      z.object({ uploads: z.array(z.string()).min(1).max(MOST_FILES) }),
      args,
    );
    const uploads = await openUploads(store, project.id, ids);
    const options = parseInput(scoreOptionsSchema, args.options ?? {});
    const chosen =
      args.roles && Object.entries(args.roles).flatMap(([role, id]) => (id ? [[role, ids.indexOf(id)]] : []));
    const { roles, result, ...preview } = await previewScores(uploads, {
      options,
      roles: chosen ? Object.fromEntries(chosen) : undefined,
    });
    const scores = uploads[roles.scores ?? -1];
    return {
      ...preview,
      roles:
        scores &&
        (Object.fromEntries(
          Object.entries(roles).map(([role, index]) => [role, ids[index]]),
        ) as object as ScoreFiles),
      result: result && { ...result, algorithms: withTellingName(result.algorithms, scores, options) },
    };
  }
}
