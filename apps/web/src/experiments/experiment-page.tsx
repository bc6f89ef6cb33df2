'use client';
import { count } from '@likeness/figures/numbers';
import { Anchor, Button, Modal, Tabs } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconDownload } from '@tabler/icons-react';
import Link from 'next/link';
import { Suspense, type ReactNode } from 'react';
import { graphql, useOptionalData, useProjectData } from '../api';
import {
  EmptyState,
  IfMay,
  Loading,
  Page,
  Stats,
  useHref,
  useProject,
  useUrlChoice,
  useUrlState,
} from '../blocks';
import { ChosenByNotice } from '../comparison/basis';
import { LinkPanel } from '../design/link-panel';
import { UploadTrialsButton } from '../trials/no-trials';
import { TrialsTable } from '../trials/trials-table';
import { ExperimentForm } from './experiment-form';
import { NameVerificationResults } from './name-verification-results';
import { ExclusionRules, ParticipantsTable } from './participants-table';
import { MatchingResults } from './sensitivity';
import { describeScale, taskNames } from './wording';

const OneExperiment = graphql(`
  query OneExperiment($project: String!, $id: ID!) {
    project(slug: $project) {
      experiment(id: $id) {
        ...ExperimentDetails
        progress {
          participants
          excluded
          trials
          pairs
        }
      }
    }
  }
`);

const POLL_MS = 3000;

export function ExperimentPage(): ReactNode {
  const [id] = useUrlState('id', '');
  const { slug } = useProject();
  const href = useHref();
  const { experiment } = useProjectData(OneExperiment, { id });
  const { progress } =
    useOptionalData(OneExperiment, { id }, { pollEvery: POLL_MS }).data?.project?.experiment ?? experiment;
  const [tab, setTab] = useUrlChoice('tab', ['results', 'participants', 'trials']);
  const [isEditing, editor] = useDisclosure();
  const { name, task, exposureMs, description, chosenBy } = experiment;
  const trialsFile = `/api/projects/${slug}/experiments/${id}/trials.csv`;
  const Results = task === 'PAIR_MATCHING' ? MatchingResults : NameVerificationResults;
  return (
    <Page
      title={name}
      description={`${taskNames[task]}${exposureMs ? ` at ${count(exposureMs)} ms` : ''}; ${describeScale(experiment)}. ${description}`}
      actions={
        <>
          <IfMay to="edit">
            <Button variant="default" onClick={editor.open}>
              Edit
            </Button>
          </IfMay>
          <UploadTrialsButton variant="default" experiment={name}>
            Add trials
          </UploadTrialsButton>
          {progress.trials > 0 && (
            <Button
              variant="default"
              component="a"
              href={trialsFile}
              download
              leftSection={<IconDownload size={16} />}
            >
              Trials with scores
            </Button>
          )}
          {progress.trials > 0 && task === 'PAIR_MATCHING' && (
            <Button component={Link} href={href('/comparison', { experiments: id })} prefetch={false}>
              Compare with algorithms
            </Button>
          )}
        </>
      }
    >
      <Modal opened={isEditing} onClose={editor.close} title="Edit the experiment">
        <ExperimentForm experiment={experiment} onDone={editor.close} />
      </Modal>
      <Stats
        items={[
          { label: 'Participants', value: count(progress.participants) },
          { label: 'Excluded', value: count(progress.excluded) },
          { label: 'Pairs', value: count(progress.pairs) },
          { label: 'Trials', value: count(progress.trials) },
        ]}
      />
      <LinkPanel experiment={id} />
      {chosenBy && <ChosenByNotice algorithm={chosenBy} />}
      <Tabs value={tab} onChange={setTab} keepMounted={false}>
        <Tabs.List mb="lg">
          <Tabs.Tab value="results">Results</Tabs.Tab>
          <Tabs.Tab value="participants">Participants and exclusions</Tabs.Tab>
          <Tabs.Tab value="trials">Trials</Tabs.Tab>
        </Tabs.List>
        <Suspense fallback={<Loading />}>
          <Tabs.Panel value="results">
            {progress.trials > 0 ? (
              <Results experiment={id} />
            ) : (
              <EmptyState title="No trials yet">Results appear here once people have answered.</EmptyState>
            )}
          </Tabs.Panel>
          <Tabs.Panel value="participants">
            <IfMay to="edit">
              <ExclusionRules experiment={id} />
            </IfMay>
            <ParticipantsTable experiment={id} pollEvery={POLL_MS} />
          </Tabs.Panel>
          <Tabs.Panel value="trials">
            <TrialsTable experiment={id} />
            {progress.excluded > 0 && (
              <Anchor href={`${trialsFile}?excluded`} download size="sm" display="inline-block" mt="sm">
                Download the trials with those of excluded participants, and the reasons
              </Anchor>
            )}
          </Tabs.Panel>
        </Suspense>
      </Tabs>
    </Page>
  );
}
