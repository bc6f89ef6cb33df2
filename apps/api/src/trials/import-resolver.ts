import { trialMappingSchema } from '@likeness/formats/options';
import { previewTrials } from '@likeness/formats/previews';
import { Task } from '@likeness/store/database';
import { findUploads, openUploads } from '@likeness/store/files';
import { importTrialsRun, type ImportTrialsResult } from '@likeness/store/run-kinds';
import { requestRun, type RunRow } from '@likeness/store/runs';
import { GraphQLJSON } from 'graphql-scalars';
import { Arg, Ctx, FieldResolver, ID, Mutation, Resolver, Root } from 'type-graphql';
import * as z from 'zod';
import { Access, InProject } from '../access/decorators';
import { requireScale } from '../experiments/scale';
import { nameSchema } from '../graphql/names';
import { parseExactly, parseInput } from '../graphql/parse-input';
import { Project } from '../projects/project';
import { analysisFrom, type Analysis } from '../runs/analysis';
import { findRun } from '../runs/find-run';
import { RunPayload } from '../runs/run';
import type { Context } from '../server/context';
import { TrialImportAnalysis, TrialsImportInput, TrialsPreview } from './trial-import';

const importSchema = z.object({
  uploads: z.array(z.string()).min(1, 'give at least one file'),
  sureSame: z.number().optional(),
  sureDifferent: z.number().optional(),
  experiment: nameSchema.optional(),
  task: z.enum(Task).default('PAIR_MATCHING'),
  pairSet: z.string().optional(),
  chosenBy: nameSchema.optional(),
  skipBadTrials: z.boolean().default(false),
});

@Resolver(() => Project)
export class TrialImportResolver {
  @Access('edit')
  @FieldResolver(() => TrialsPreview, {
    description: 'Proposes how to read uploaded trials, and tries it on their start.',
  })
  async trialsPreview(
    @Root() project: Project,
    @Arg('uploads', () => [ID], { description: 'The files.' }) uploads: string[],
    @Arg('mapping', () => GraphQLJSON, { nullable: true, description: 'What is settled already.' })
    mapping: unknown,
    @Ctx() { store }: Context,
  ): Promise<TrialsPreview> {
    return previewTrials(
      await openUploads(store, project.id, uploads),
      parseExactly(trialMappingSchema, mapping ?? {}),
    );
  }

  @FieldResolver(() => TrialImportAnalysis, { description: 'What an import of trials has added.' })
  async trialImport(
    @Root() project: Project,
    @Arg('run', () => ID, { description: "The id of the import's run." }) id: string,
    @Ctx() context: Context,
  ): Promise<Analysis<ImportTrialsResult>> {
    return analysisFrom(context, importTrialsRun, await findRun(context, project.id, id));
  }

  @Access('edit')
  @Mutation(() => RunPayload, {
    description:
      'Imports uploaded trials, all or nothing. Trials that the project holds are not added again.',
  })
  async trialsImport(
    @InProject() project: Project,
    @Arg('input', () => TrialsImportInput, { description: 'The files, and how to read them.' })
    input: TrialsImportInput,
    @Ctx() { db, store }: Context,
  ): Promise<{ run: RunRow }> {
    const mapping = parseExactly(trialMappingSchema, input.mapping ?? {});
    const {
      sureSame = mapping.scale?.sureSame,
      sureDifferent = mapping.scale?.sureDifferent,
      ...rest
    } = parseInput(importSchema, input);
    await findUploads(db, project.id, rest.uploads);
    const parameters = { ...rest, mapping: { ...mapping, scale: requireScale({ sureSame, sureDifferent }) } };
    return { run: await requestRun(store, project.id, importTrialsRun, parameters) };
  }
}
