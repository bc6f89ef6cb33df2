import { useSearchParams } from 'next/navigation';

export function useProjectSlug(): string {
  return useSearchParams().get('project') ?? '';
}
