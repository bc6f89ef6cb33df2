import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { graphql, useAction } from '../api';
import { IfMay } from '../blocks';
import type { PhotoVerdict } from '../generated/graphql';

const UndoDecision = graphql(`
  mutation UndoPhotoDecision($project: String!, $id: ID!) {
    photoDecisionUndo(project: $project, id: $id) {
      errors {
        field
        message
        remedy
      }
    }
  }
`);

export function UndoButton({ id }: { id: string }): ReactNode {
  const undo = useAction(UndoDecision);
  return (
    <IfMay to="edit">
      <Button variant="default" size="xs" flex="none" loading={undo.pending} onClick={() => undo.run({ id })}>
        Undo
      </Button>
    </IfMay>
  );
}

export function describeDecision({
  verdict,
  to,
}: {
  verdict: PhotoVerdict;
  to?: { name: string } | null;
}): string {
  if (verdict === 'REASSIGN') return `Reassigned to ${to?.name ?? 'someone since deleted'}`;
  return verdict === 'KEEP' ? 'Kept' : 'Excluded';
}
