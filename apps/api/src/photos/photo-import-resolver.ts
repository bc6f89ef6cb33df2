import { importPhotosRun, type ImportPhotosResult } from '@likeness/store/run-kinds';
import { requestRun, type RunRow } from '@likeness/store/runs';
import {
  Arg,
  Ctx,
  Field,
  FieldResolver,
  ID,
  InputType,
  Int,
  Mutation,
  ObjectType,
  registerEnumType,
  Resolver,
  Root,
} from 'type-graphql';
import * as z from 'zod';
import { Access, InProject } from '../access/decorators';
import { nameSchema } from '../graphql/names';
import { parseInput } from '../graphql/parse-input';
import { Project } from '../projects/project';
import { analysisFrom, analysisOf, type Analysis } from '../runs/analysis';
import { findRun } from '../runs/find-run';
import { RunPayload } from '../runs/run';
import type { Context } from '../server/context';

const PointFrame = { DISPLAYED: 'displayed', STORED: 'stored' } as const;
registerEnumType(PointFrame, {
  name: 'PointFrame',
  description: 'The frame of imported points, where a photo has an EXIF rotation.',
  valuesConfig: {
    DISPLAYED: { description: 'The photo as it is shown, upright.' },
    STORED: { description: 'The pixels as they are stored, before rotation.' },
  },
});

@InputType({ description: 'How to read photos and the files beside them.' })
class PhotoImportOptions {
  @Field(() => PointFrame, { nullable: true, description: 'By default DISPLAYED.' })
  pointFrame!: string | null;

  @Field(() => String, { nullable: true, description: 'Whose the photos are, whatever their folders say.' })
  person!: string | null;

  @Field(() => Boolean, { nullable: true, description: 'False leaves photos without landmarks as they are.' })
  detect!: boolean | null;
}

@ObjectType({ description: 'A file that was left out, wholly or in part.', simpleResolvers: true })
class ImportProblem {
  @Field(() => String, { description: 'Its name.' })
  file!: string;

  @Field(() => String, { description: 'What is wrong, with its name.' })
  message!: string;

  @Field(() => String, { description: 'What to do about it.' })
  remedy!: string;
}

@ObjectType({ description: 'What an import of photos did.', simpleResolvers: true })
class PhotoImport {
  @Field(() => Int, { description: 'New photos.' })
  photosAdded!: number;

  @Field(() => Int, { description: 'Photos that the project held already.' })
  photosHeld!: number;

  @Field(() => Int, { description: 'New people.' })
  peopleAdded!: number;

  @Field(() => Int, { description: 'Photos that took landmarks from a file.' })
  landmarksAdded!: number;

  @Field(() => Int, { description: 'People and photos that took attributes from a table.' })
  described!: number;

  @Field(() => Int, { description: 'New photos with the same bytes as another.' })
  copies!: number;

  @Field(() => [ImportProblem], { description: 'What was left out.' })
  problems!: ImportProblem[];
}

const PhotoImportAnalysis = analysisOf(PhotoImport, 'PhotoImport');
const importInput = z.object({
  uploads: z.array(z.string()).min(1, 'give at least one upload'),
  pointFrame: z.enum(PointFrame).default('displayed'),
  person: nameSchema.optional(),
  detect: z.boolean().default(true),
});

@Resolver(() => Project)
export class PhotoImportResolver {
  @FieldResolver(() => PhotoImportAnalysis, { description: 'An import of photos, and what it added.' })
  async photoImport(
    @Root() project: Project,
    @Arg('run', () => ID, { description: 'The id of the run that `photosImport` gave.' }) id: string,
    @Ctx() context: Context,
  ): Promise<Analysis<ImportPhotosResult>> {
    return analysisFrom(context, importPhotosRun, await findRun(context, project.id, id));
  }

  @Access('edit')
  @Mutation(() => RunPayload, {
    description:
      'Imports photos, all or nothing. Finding their landmarks and averaging them follow by themselves.',
  })
  async photosImport(
    @InProject() project: Project,
    @Arg('uploads', () => [ID], {
      description: 'Photos, landmark files, tables and zips, named by their paths.',
    })
    given: string[],
    @Arg('options', () => PhotoImportOptions, { nullable: true, description: 'How to read them.' })
    options: PhotoImportOptions | null,
    @Ctx() { store }: Context,
  ): Promise<{ run: RunRow }> {
    const { uploads, ...how } = parseInput(importInput, { ...options, uploads: given });
    return {
      run: await requestRun(store, project.id, importPhotosRun, { uploadIds: [...new Set(uploads)], ...how }),
    };
  }
}
