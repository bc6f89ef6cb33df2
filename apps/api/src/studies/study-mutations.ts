import type { Direction } from '@likeness/formats/data';
import { StudyKind, type Study as StudyRow } from '@likeness/store/database';
import { findUploads } from '@likeness/store/files';
import { outsideMatcherRun } from '@likeness/store/run-kinds';
import { requestRun } from '@likeness/store/runs';
import { Arg, Ctx, ID, Int, Mutation, Resolver } from 'type-graphql';
import * as z from 'zod';
import { Access, InProject } from '../access/decorators';
import { labelSchema, refuseTaken } from '../graphql/names';
import { parseInput } from '../graphql/parse-input';
import { Payload } from '../graphql/payload';
import type { Project } from '../projects/project';
import { loadRun } from '../runs/load-run';
import { DirectionEnum } from '../scores/score-set';
import type { Context } from '../server/context';
import { Refusal } from '../server/refusal';
import { studyKinds } from './kinds';
import { StudyInput, StudyPayload } from './study';
import { findStudy } from './study-queries';

const STUDY_ID = { description: "The study's id." };

/** Analyses whatever scores have come back for the study's export. */
async function followScores({ db, store }: Context, study: StudyRow): Promise<StudyRow> {
  const { id, projectId, runId: exportId } = study;
  if (!exportId) return study;
  const rounds = await db.returnedScores.findMany({
    where: { studyId: id, exportId },
    orderBy: { round: 'asc' },
  });
  const scores = rounds.map(({ name, fileId, direction }) => ({
    name,
    fileId,
    direction: direction as Direction | null,
  }));
  const { seed } = study.parameters as { seed: number };
  const run =
    scores.length > 0
      ? await requestRun(store, projectId, outsideMatcherRun, { seed, exportId, scores }, { again: true })
      : null;
  return db.study.update({ where: { id }, data: { outcomeRunId: run?.id ?? null } });
}

async function runStudy(context: Context, { id, projectId, kind, parameters }: StudyRow): Promise<StudyRow> {
  const run = await requestRun(context.store, projectId, studyKinds[kind].run, parameters, { again: true });
  const study = await context.db.study.update({ where: { id }, data: { runId: run.id } });
  return kind === 'OUTSIDE_MATCHER' ? followScores(context, study) : study;
}

@Resolver()
export class StudyMutations {
  @Access('edit')
  @Mutation(() => StudyPayload, { description: 'Saves a study and runs it.' })
  async studyCreate(
    @InProject() project: Project,
    @Arg('kind', () => StudyKind, { description: 'Which experiment.' }) kind: StudyKind,
    @Arg('input', () => StudyInput, { description: 'It needs a name.' }) input: StudyInput,
    @Ctx() context: Context,
  ): Promise<{ study: StudyRow }> {
    const parameters = await studyKinds[kind].parse(input.parameters ?? {});
    const data = { ...parseInput(labelSchema, input), projectId: project.id, kind, parameters };
    const study = await context.db.study.create({ data }).catch(refuseTaken('study'));
    return { study: await runStudy(context, study) };
  }

  @Access('edit')
  @Mutation(() => StudyPayload, { description: 'Changes a study.' })
  async studyUpdate(
    @InProject() project: Project,
    @Arg('id', () => ID, STUDY_ID) id: string,
    @Arg('input', () => StudyInput, { description: 'What to change.' }) input: StudyInput,
    @Ctx() context: Context,
  ): Promise<{ study: StudyRow }> {
    const { kind } = await findStudy(context, project.id, id);
    const parameters = input.parameters && (await studyKinds[kind].parse(input.parameters));
    const data = {
      ...parseInput(labelSchema.partial(), input),
      ...(parameters && { parameters, runId: null }),
    };
    const study = await context.db.study.update({ where: { id }, data }).catch(refuseTaken('study'));
    return { study: parameters ? await runStudy(context, study) : study };
  }

  @Access('edit')
  @Mutation(() => StudyPayload, { description: "Runs a study again from its seed, on today's photos." })
  async studyRun(
    @InProject() project: Project,
    @Arg('id', () => ID, STUDY_ID) id: string,
    @Ctx() context: Context,
  ): Promise<{ study: StudyRow }> {
    return { study: await runStudy(context, await findStudy(context, project.id, id)) };
  }

  @Access('edit')
  @Mutation(() => StudyPayload, {
    description: "Takes back an outside matcher's scores, in place of any earlier ones of that round.",
  })
  async studyScoresReturn(
    @InProject() project: Project,
    @Arg('id', () => ID, STUDY_ID) id: string,
    @Arg('upload', () => ID, { description: 'The exported list of pairs, with a column of scores.' })
    uploadId: string,
    @Arg('round', () => Int, { defaultValue: 1, description: '2 for the averages of missed photos.' })
    round: number,
    @Arg('direction', () => DirectionEnum, {
      nullable: true,
      description: 'Whether the scores are similarities or distances.',
    })
    direction: Direction | null,
    @Ctx() context: Context,
  ): Promise<{ study: StudyRow }> {
    const { db } = context;
    parseInput(z.object({ round: z.int().min(1).max(2) }), { round });
    const study = await findStudy(context, project.id, id);
    const exported = await loadRun(context, study.runId);
    if (study.kind !== 'OUTSIDE_MATCHER' || exported?.status !== 'SUCCEEDED') {
      throw new Refusal(
        'This study has exported nothing to score.',
        'Run an outside matcher study, and wait for its export.',
      );
    }
    const [{ name, fileId }] = await findUploads(db, project.id, [uploadId]);
    const key = { studyId: id, exportId: exported.id, round };
    const file = { name, fileId, direction: direction ?? null };
    await db.returnedScores.upsert({
      where: { studyId_exportId_round: key },
      create: { ...key, ...file },
      update: file,
    });
    await db.upload.deleteMany({ where: { id: uploadId } });
    return { study: await followScores(context, study) };
  }

  @Access('edit')
  @Mutation(() => Payload, { description: 'Deletes a study, with any scores that came back for it.' })
  async studyDelete(
    @InProject() project: Project,
    @Arg('id', () => ID, STUDY_ID) id: string,
    @Ctx() context: Context,
  ): Promise<void> {
    await findStudy(context, project.id, id);
    await context.db.study.deleteMany({ where: { id } });
  }
}
