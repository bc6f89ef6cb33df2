import { Anchor, Stack, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { FileDrop, saveFile, useUrlState } from '../../blocks';
import { sampleScores } from '../no-scores';
import { ImportForm, type Draft } from './import-form';
import { ImportOutcome } from './import-outcome';

export function ScoresUpload(): ReactNode {
  const [runId, setRunId] = useUrlState('import');
  const [draft, setDraft] = useState<Draft | null>(null);
  // Once sent, a draft comes back only to be corrected: a finished import has used up its uploads.
  const [isSent, setIsSent] = useState(false);

  function edit(next: Draft | null): void {
    setDraft(next);
    setIsSent(false);
    setRunId(null);
  }

  function follow(id: string): void {
    setIsSent(true);
    setRunId(id);
  }

  if (runId) return <ImportOutcome runId={runId} onBack={() => edit(draft)} />;
  if (draft?.uploads.length && !isSent)
    return <ImportForm draft={draft} onChange={setDraft} onStarted={follow} />;
  return (
    <Stack>
      <FileDrop
        label="Score files"
        hint="Drop one set of scores with the files that belong to it, or click to choose."
        onUploaded={(uploads) => edit({ uploads, roles: null, options: {} })}
      />
      <Text size="sm" c="dimmed" maw="52rem">
        A table with a row per pair and a column per algorithm (CSV, Excel, bob); a matrix (BEE, .npy or
        labelled) with its sigsets, lists or mask; separate match and non-match lists; scores for LFW’s
        pairs.txt; or embeddings with a list of photos. Any of them may be gzipped.{' '}
        <Anchor
          component="button"
          inherit
          underline="always"
          onClick={() => saveFile(sampleScores.name, new Blob([sampleScores.text]))}
        >
          Download a sample file
        </Anchor>
      </Text>
    </Stack>
  );
}
