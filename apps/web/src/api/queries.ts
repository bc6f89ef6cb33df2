import { keepPreviousData, useQuery, useSuspenseQuery, type UseQueryResult } from '@tanstack/react-query';
import { useDeferredValue } from 'react';
import { request, RequestError, type Operation } from './request';
import { useProjectSlug } from './use-project-slug';

/** An operation's variables but for `$project`, which the hooks take from the address. */
export type OwnVariables<Variables> = Omit<Variables, 'project'>;
export type VariablesArgument<Variables> =
  Record<string, never> extends OwnVariables<Variables>
    ? [variables?: OwnVariables<Variables>]
    : [variables: OwnVariables<Variables>];

export function isActive(run: { status?: unknown } | null | undefined): boolean {
  return run?.status === 'QUEUED' || run?.status === 'RUNNING';
}

function holdsActiveRun(data: unknown): boolean {
  return (
    typeof data === 'object' && data !== null && (isActive(data) || Object.values(data).some(holdsActiveRun))
  );
}

interface Options<Result> {
  queryKey: string[];
  queryFn(): Promise<Result>;
  refetchInterval(query: { state: { data: unknown } }): number | false;
}

function optionsFor<Result, Variables>(
  operation: Operation<Result, Variables>,
  variables: string,
  pollEvery?: number,
): Options<Result> {
  return {
    queryKey: [operation.toString(), variables],
    queryFn: () => request(operation, JSON.parse(variables) as Variables),
    refetchInterval: ({ state }) => (holdsActiveRun(state.data) ? 700 : (pollEvery ?? false)),
  };
}

/**
 * The data of a query. The shell shows the wait and any failure. While the data holds a queued or running run it
 * is polled, and while new variables load the old data stays on the page.
 */
export function useData<Result, Variables>(
  operation: Operation<Result, Variables>,
  ...[variables]: VariablesArgument<Variables>
): Result {
  const key = useDeferredValue(JSON.stringify({ project: useProjectSlug(), ...variables }));
  return useSuspenseQuery(optionsFor(operation, key)).data;
}

/** As `useData`, for a query whose root is `project(slug: $project)`: gives that project. */
export function useProjectData<Result extends { project?: unknown }, Variables>(
  operation: Operation<Result, Variables>,
  ...rest: VariablesArgument<Variables>
): NonNullable<Result['project']> {
  const { project } = useData(operation, ...rest);
  if (project == null)
    throw new RequestError('This project is not here.', 'Choose another from the list.', 404);
  return project;
}

/** For previews, live counts and other queries whose wait and failure the page shows itself. Null variables ask nothing. */
export function useOptionalData<Result, Variables>(
  operation: Operation<Result, Variables>,
  variables: OwnVariables<Variables> | null,
  { pollEvery }: { pollEvery?: number } = {},
): UseQueryResult<Result, RequestError> {
  const key = JSON.stringify({ project: useProjectSlug(), ...variables });
  const enabled = variables !== null;
  return useQuery({
    ...optionsFor(operation, key, pollEvery),
    enabled,
    placeholderData: enabled ? keepPreviousData : undefined,
  });
}
