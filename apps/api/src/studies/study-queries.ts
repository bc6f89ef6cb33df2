import { StudyKind, type Study as StudyRow } from '@likeness/store/database';
import { countPeopleWithPhotos } from '@likeness/store/photos';
import {
  convergenceRun,
  exportForMatcherRun,
  outsideMatcherRun,
  recognitionRun,
  simulationRun,
} from '@likeness/store/run-kinds';
import type { RunRow } from '@likeness/store/runs';
import { Arg, Args, Ctx, FieldResolver, ID, Int, Resolver, Root } from 'type-graphql';
import { PageArgs, paged, type Page } from '../graphql/connection';
import { Project } from '../projects/project';
import { analysisOf, type Analysis } from '../runs/analysis';
import { loadAnalysis, loadRun } from '../runs/load-run';
import { Run } from '../runs/run';
import type { Context } from '../server/context';
import { found } from '../server/refusal';
import { studyKinds } from './kinds';
import {
  ConvergenceResult,
  OutsideExport,
  OutsideMatcherResult,
  RecognitionResult,
  SimulationResult,
} from './results';
import { Study, StudyConnection, StudyParameters } from './study';

export async function findStudy({ db }: Context, projectId: string, id: string): Promise<StudyRow> {
  return found(await db.study.findUnique({ where: { id, projectId } }), 'study');
}

@Resolver(() => Project)
export class ProjectStudiesResolver {
  @FieldResolver(() => StudyConnection, { description: 'Its saved studies, newest first.' })
  studies(
    @Root() { id: projectId }: Project,
    @Args(() => PageArgs) page: PageArgs,
    @Arg('kind', () => StudyKind, { nullable: true, description: 'Only these.' }) kind: StudyKind | null,
    @Ctx() { db }: Context,
  ): Page<StudyRow> {
    const where = { projectId, kind: kind ?? undefined };
    return paged(
      page,
      (range) => db.study.findMany({ where, orderBy: [{ createdAt: 'desc' }, { id: 'asc' }], ...range }),
      () => db.study.count({ where }),
    );
  }

  @FieldResolver(() => StudyParameters, { description: 'What a study is run with unless told otherwise.' })
  studyDefaults(
    @Arg('kind', () => StudyKind, { description: 'Which experiment.' }) kind: StudyKind,
  ): Promise<object> {
    return studyKinds[kind].parse({});
  }

  @FieldResolver(() => Int, { description: 'How many of its people have enough usable photos for a study.' })
  peopleWithPhotos(
    @Root() project: Project,
    @Arg('atLeast', () => Int, { description: 'How many different photos each needs.' }) atLeast: number,
    @Arg('aligned', () => Boolean, {
      defaultValue: false,
      description: 'Whether photos without landmarks count.',
    })
    aligned: boolean,
    @Ctx() { db }: Context,
  ): Promise<number> {
    return countPeopleWithPhotos(db, project.id, atLeast, aligned);
  }

  @FieldResolver(() => Study, { description: 'One of its studies.' })
  study(
    @Root() project: Project,
    @Arg('id', () => ID, { description: "The study's id." }) id: string,
    @Ctx() context: Context,
  ): Promise<StudyRow> {
    return findStudy(context, project.id, id);
  }
}

const RecognitionAnalysis = analysisOf(RecognitionResult, 'Recognition');
const ConvergenceAnalysis = analysisOf(ConvergenceResult, 'Convergence');
const SimulationAnalysis = analysisOf(SimulationResult, 'Simulation');
const OutsideExportAnalysis = analysisOf(OutsideExport, 'OutsideExport');
const OutsideMatcherAnalysis = analysisOf(OutsideMatcherResult, 'OutsideMatcher');

type Answer = Promise<Analysis<unknown> | null>;

@Resolver(() => Study)
export class StudyResolver {
  @FieldResolver(() => Run, {
    nullable: true,
    description:
      'Its latest run; for an outside matcher, the export. Null once a person in it has been erased.',
  })
  run(@Root() study: StudyRow, @Ctx() context: Context): Promise<RunRow | null> {
    return loadRun(context, study.runId);
  }

  @FieldResolver(() => RecognitionAnalysis, {
    nullable: true,
    description: 'Hit rates against photos per average.',
  })
  recognition(@Root() study: StudyRow, @Ctx() context: Context): Answer {
    return loadAnalysis(context, recognitionRun, study.runId);
  }

  @FieldResolver(() => ConvergenceAnalysis, {
    nullable: true,
    description: 'Pixel error against photos per average.',
  })
  convergence(@Root() study: StudyRow, @Ctx() context: Context): Answer {
    return loadAnalysis(context, convergenceRun, study.runId);
  }

  @FieldResolver(() => SimulationAnalysis, { nullable: true, description: 'Hit rates against image noise.' })
  simulation(@Root() study: StudyRow, @Ctx() context: Context): Answer {
    return loadAnalysis(context, simulationRun, study.runId);
  }

  @FieldResolver(() => OutsideExportAnalysis, {
    nullable: true,
    description: 'The images and pairs for an outside matcher.',
  })
  outsideExport(@Root() study: StudyRow, @Ctx() context: Context): Answer {
    return loadAnalysis(context, exportForMatcherRun, study.runId);
  }

  @FieldResolver(() => Int, {
    description: 'The last round whose scores have come back from an outside matcher, or 0.',
  })
  async lastRound(@Root() { id: studyId, runId }: StudyRow, @Ctx() { db }: Context): Promise<number> {
    const { _max } = await db.returnedScores.aggregate({
      where: { studyId, exportId: runId ?? '' },
      _max: { round: true },
    });
    return _max.round ?? 0;
  }

  @FieldResolver(() => OutsideMatcherAnalysis, {
    nullable: true,
    description: 'Its hit rates, once its scores have come back.',
  })
  outsideMatcher(@Root() study: StudyRow, @Ctx() context: Context): Answer {
    return loadAnalysis(context, outsideMatcherRun, study.runId && study.outcomeRunId);
  }
}
