import { Stack } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { graphql, useOptionalData, type Upload } from '../api';
import { FileDrop } from '../blocks';
import { ImportOutcome } from './import-outcome';
import { ImportSteps } from './import-steps';

const TrialImport = graphql(`
  query TrialImport($project: String!, $run: ID!) {
    project(slug: $project) {
      trialImport(run: $run) {
        run {
          ...RunState
        }
        result {
          experimentId
          experiment
          participants
          trials
          repeatedParticipants
          warnings
        }
      }
    }
  }
`);

export function TrialsUpload(): ReactNode {
  const [uploads, setUploads] = useState<Upload[] | null>(null);
  const [run, setRun] = useState<string | null>(null);
  const progress = useOptionalData(TrialImport, run ? { run } : null).data?.project?.trialImport;
  function restart(files: Upload[] | null): void {
    setRun(null);
    setUploads(files);
  }
  if (uploads && !progress?.result)
    return (
      <ImportSteps uploads={uploads} progress={progress} onStarted={setRun} onCancel={() => restart(null)} />
    );
  return (
    <Stack>
      {progress?.result && <ImportOutcome result={progress.result} />}
      <FileDrop
        label="Files of trials"
        hint="One table, or a file for each participant: CSV, xlsx or JSON, plain or as PsychoPy and jsPsych write them. You see how they are read before anything is added."
        onUploaded={restart}
      />
    </Stack>
  );
}
