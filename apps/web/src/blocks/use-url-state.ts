import { useSearchParams } from 'next/navigation';
import { startTransition, useOptimistic } from 'react';

/** State kept in the address, so that a view can be bookmarked and sent. Setting null restores the fallback. */
export function useUrlState(name: string): [string | null, (value: string | null) => void];
export function useUrlState(name: string, fallback: string): [string, (value: string | null) => void];
export function useUrlState(
  name: string,
  fallback: string | null = null,
): [string | null, (value: string | null) => void] {
  // The router follows the address a moment later, which would make typing and dragging lag.
  const [value, showAtOnce] = useOptimistic(useSearchParams().get(name));
  function setValue(next: string | null): void {
    const address = new URL(location.href);
    if (next === null || next === fallback) address.searchParams.delete(name);
    else address.searchParams.set(name, next);
    startTransition(() => {
      showAtOnce(next);
      history.replaceState(null, '', address);
    });
  }
  return [value ?? fallback, setValue];
}

export function useUrlChoice<const Choice extends string>(
  name: string,
  choices: readonly Choice[],
): [Choice, (value: string | null) => void] {
  const [value, setValue] = useUrlState(name, choices[0]);
  return [choices.find((choice) => choice === value) ?? choices[0], setValue];
}

export function useUrlNumber(name: string, fallback: number): [number, (value: number) => void] {
  const [value, setValue] = useUrlState(name, String(fallback));
  return [Number.isFinite(Number(value)) ? Number(value) : fallback, (next) => setValue(String(next))];
}

export function useUrlFlag(name: string): [boolean, (value: boolean) => void] {
  const [value, setValue] = useUrlState(name);
  return [value === 'yes', (next) => setValue(next ? 'yes' : null)];
}

export interface Paging {
  /** The arguments of a connection. */
  variables: { first: number; offset: number };
  page: number;
  setPage(page: number): void;
}

export function usePaging(first = 25, name = 'page'): Paging {
  const [asked, setPage] = useUrlNumber(name, 1);
  const page = Math.max(1, Math.floor(asked));
  return { variables: { first, offset: (page - 1) * first }, page, setPage };
}
