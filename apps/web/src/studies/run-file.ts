import { useProjectSlug } from '../api';

/** Makes the addresses of a run's files. */
export function useRunFileUrl(): (run: { id: string }, name: string) => string {
  const project = useProjectSlug();
  return ({ id }, name) => `/api/projects/${project}/runs/${id}/files/${encodeURIComponent(name)}`;
}
