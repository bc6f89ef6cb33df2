import { useRouter } from 'next/navigation';
import { useEffect, useState, type ReactNode } from 'react';
import { graphql, isActive, useAction, useOptionalData } from '../api';
import { Problems, RunState, useHref } from '../blocks';
import type { PairSelectionInput } from '../generated/graphql';

const Select = graphql(`
  mutation SelectPairs($project: String!, $scoreSet: ID!, $input: PairSelectionInput!) {
    pairsSelect(project: $project, scoreSet: $scoreSet, input: $input) {
      run {
        id
      }
      errors {
        field
        message
        remedy
      }
    }
  }
`);

const Outcome = graphql(`
  query SelectionOutcome($project: String!, $run: ID!) {
    project(slug: $project) {
      pairSelection(run: $run) {
        run {
          ...RunState
        }
        result {
          pairSet {
            id
          }
        }
      }
    }
  }
`);

interface Selection {
  start(scoreSet: string, input: PairSelectionInput): Promise<void>;
  isBusy: boolean;
  /** Progress, or why it failed. */
  state: ReactNode;
}

/** Chooses pairs, and then opens the new set. */
export function useSelection(): Selection {
  const [runId, setRunId] = useState<string | null>(null);
  const select = useAction(Select, { inline: true });
  const outcome = useOptionalData(Outcome, runId ? { run: runId } : null).data?.project?.pairSelection;
  const [router, href] = [useRouter(), useHref()];
  const id = outcome?.result?.pairSet?.id;
  const address = id && href('/pairs', { id });
  useEffect(() => {
    if (address) router.push(address);
  }, [address, router]);
  return {
    start: async (scoreSet, input) => setRunId((await select.run({ scoreSet, input }))?.run?.id ?? null),
    isBusy: select.pending || isActive(outcome?.run),
    state: (
      <>
        <Problems problems={select.problems} />
        <RunState run={outcome?.run} />
      </>
    ),
  };
}
