import { useMutation, useQueryClient } from '@tanstack/react-query';
import { notifyDone, notifyProblem } from './notify';
import type { VariablesArgument } from './queries';
import { request, type Operation, type Problem } from './request';
import { useProjectSlug } from './use-project-slug';

type PayloadOf<Result> = Result[Exclude<keyof Result, '__typename'>];

interface Action<Payload, Variables> {
  /** Resolves to the payload once the page shows the change, or to null if it was refused. */
  run(...variables: VariablesArgument<Variables>): Promise<Payload | null>;
  pending: boolean;
  problems: readonly Problem[];
  /** For an input's `error` property. */
  errorFor(field: string): string | undefined;
}

interface Options {
  /** Announced on success. */
  done?: string;
  /** The page shows `problems` itself, so they are not also announced. */
  inline?: boolean;
  /** Where to go on success, when the action deletes what the page shows. */
  leaveTo?: string;
}

/** A mutation with one root field. After it succeeds, every query on the page is asked again. */
export function useAction<Result extends object, Variables>(
  operation: Operation<Result, Variables>,
  { done, inline = false, leaveTo }: Options = {},
): Action<PayloadOf<Result>, Variables> {
  const project = useProjectSlug();
  const client = useQueryClient();
  const { mutateAsync, isPending, data } = useMutation({
    async mutationFn(variables: object | undefined) {
      const payload = await request(operation, { project, ...variables } as Variables).then(
        (result) => Object.values(result)[0] as { errors?: Problem[] },
        (error: Problem) => ({ errors: [error] }),
      );
      const problems = payload.errors ?? [];
      if (!inline) problems.forEach(notifyProblem);
      if (problems.length > 0) return { problems, payload: null };
      // Pages that are not showing would otherwise open on what they held before the change.
      client.removeQueries({ type: 'inactive' });
      if (leaveTo) location.assign(leaveTo);
      else await client.invalidateQueries();
      if (done) notifyDone(done);
      return { problems, payload: payload as PayloadOf<Result> };
    },
  });
  const problems = data?.problems ?? [];
  return {
    run: async (...[variables]) => (await mutateAsync(variables)).payload,
    pending: isPending,
    problems,
    errorFor(field) {
      const problem = problems.find((each) => each.field === field);
      return problem && `${problem.message} ${problem.remedy ?? ''}`;
    },
  };
}
