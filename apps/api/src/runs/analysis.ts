import { requestRun, resultOf, type RunKind, type RunRow } from '@likeness/store/runs';
import { Field, ObjectType, type ClassType } from 'type-graphql';
import type { Context } from '../server/context';
import { Run } from './run';

export interface Analysis<Result> {
  run: RunRow;
  readonly result: Promise<Result | null>;
}

/** The type of a run together with its `Result`. Call it once for each type. */
export function analysisOf(Result: ClassType, name: string): ClassType {
  @ObjectType(`${name}Analysis`, { description: 'A result, with the run that computes it.' })
  class TypedAnalysis {
    @Field(() => Run, { description: 'Its progress, and how the result was made.' })
    run!: Run;

    @Field(() => Result, { nullable: true, description: 'Null until the run has succeeded.' })
    result!: unknown;
  }
  return TypedAnalysis;
}

/** A stored run's analysis. The result is read only if it is asked for. */
export function analysisFrom<Result>(
  { db }: Context,
  kind: RunKind<never, Result>,
  run: RunRow,
): Analysis<Result> {
  return {
    run,
    get result() {
      return resultOf(db, kind, run);
    },
  };
}

/** The analysis of today's data. Asking for it is what starts it. */
export async function analyse<Parameters, Result>(
  context: Context,
  projectId: string,
  kind: RunKind<Parameters, Result>,
  parameters: NoInfer<Parameters>,
): Promise<Analysis<Result>> {
  return analysisFrom(context, kind, await requestRun(context.store, projectId, kind, parameters));
}
